"""What the rule sheet shows, as Markdown for other tools: with its marks, credit and pictures."""

import re
from base64 import b64decode
from dataclasses import dataclass, field
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from ...render.edition import BLANK, Edition
from ...render.views.passages import Body, RowView, TableView
from ...render.views.picture import Picture
from ..markup import Escape, parse_html, to_markdown

# A drawing's pixels are inside a frame that gives their size.
_PIXELS = re.compile(r"data:image/(png|jpeg);base64,([\w+/=]+)")


@dataclass
class Wording:
    """In the Markdown that it gives, $ and [[ mean nothing."""

    edition: Edition
    escaping: Escape
    # The files to save beside the text, by name. With None, pictures are inside the text.
    pictures: dict[str, bytes] | None = field(default_factory=dict)

    def from_html(self, html: str) -> str:
        return self._markdown(parse_html(html))

    def picture(self, picture: Picture | None) -> str:
        holder = Element("p")
        if picture:
            SubElement(holder, "img", src=picture.source, alt=picture.caption)
        return self._markdown(holder)

    def body(self, body: Body) -> str:
        if body.withheld:
            return self._gap(body)
        rulings = (
            self._gap(ruling) if ruling.withheld else self._ruling(ruling)
            for ruling in body.rulings
        )
        house = self.house(body.mark.reason) if body.mark else ""
        return paragraphs(self._text(body), house, *rulings)

    def house(self, why: str) -> str:
        return why and self.edition.labels("export_house", why=self.escaping(why))

    def credit(self) -> list[str]:
        given = ((key, value) for key, value in self.edition.scenario.credit if value)
        return [self.edition.labels(f"export_{k}", value=self.escaping(v)) for k, v in given]

    def notes(self, table: TableView) -> str:
        """All that goes with a table that is exported by itself."""
        return paragraphs(
            self.escaping(table.condition),
            self.body(table.body),
            self.picture(table.picture),
            *self.credit(),
            self.escaping(self.edition.game.notice),
        )

    def row(self, row: RowView, *, is_titled: bool) -> tuple[str, str]:
        """Its title and its text. A row with neither of its own is called by its id."""
        if is_titled:
            return row.title, self.body(row.body)
        return "", paragraphs(self.escaping(row.title), self.body(row.body))

    def _text(self, body: Body) -> str:
        return self.from_html(f"<p>{body.lead}</p>{body.rest}")

    def _ruling(self, ruling: Body) -> str:
        why = self.escaping(ruling.mark.reason if ruling.mark else "")
        text = self._text(ruling)
        # A list or a table must have its lines to itself.
        text = f"\n\n{text}\n\n" if ruling.rest else text
        return self.edition.labels("export_ruling", text=text, why=why)

    def _gap(self, body: Body) -> str:
        heading = self.edition.labels("not_in_source")
        reason = body.mark.reason if body.mark else ""
        return f"**{self.escaping(heading)}** {self.escaping(f'{reason} {BLANK}')}"

    def _markdown(self, root: Element) -> str:
        for holder in list(root.iter("span")):
            if holder.get("class") == "picture":
                # The caption is also the picture's own description.
                del holder[1:]
        for image in root.iter("img"):
            if found := _PIXELS.search(unquote(image.get("src", ""))):
                image.set("data-file", self._address(found))
        return to_markdown(root, self.escaping)

    def _address(self, found: re.Match[str]) -> str:
        if self.pictures is None:
            return found[0]
        content = b64decode(found[2])
        known = (name for name, other in self.pictures.items() if other == content)
        name = next(known, f"picture-{len(self.pictures) + 1}.{found[1].replace('jpeg', 'jpg')}")
        self.pictures[name] = content
        return name


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
