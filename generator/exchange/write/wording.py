"""A table as other tools get it: references and values in words, with its marks and credit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...dice.parse import parse_formula
from ...dice.tree import FormulaError
from ...model.entry import Marked
from ...model.references import REFERENCE, VALUE
from ...model.table import Row, Table
from ...render.edition import Edition
from ...render.markdown import to_html
from ..markup import Escape, as_markdown, parse_html, to_markdown

_POINTER = re.compile(f"{REFERENCE.pattern}|{VALUE.pattern}")


@dataclass(frozen=True)
class Wording:
    """Everything is given as Markdown in which $ and [[ mean nothing."""

    edition: Edition
    escaping: Escape = as_markdown

    def text(self, text: str) -> str:
        resolved = _POINTER.sub(lambda found: as_markdown(self.edition.plain(found[0])), text)
        return self.from_html(to_html(resolved))

    def from_html(self, html: str) -> str:
        return to_markdown(parse_html(html), self.escaping)

    def house(self, why: str) -> str:
        return why and self.edition.labels("export_house", why=self.escaping(why))

    def ruling(self, text: str, why: str) -> str:
        return self.edition.labels("export_ruling", text=text, why=self.escaping(why))

    def credit(self) -> list[str]:
        given = ((key, value) for key, value in self.edition.scenario.credit if value)
        return [self.edition.labels(f"export_{k}", value=self.escaping(v)) for k, v in given]

    def notes(self, table: Table) -> str:
        condition = self.escaping(self.edition.condition(table))
        notice = self.escaping(self.edition.game.notice)
        text = self.text(table.text)
        return paragraphs(condition, text, *self._marks(table), *self.credit(), notice)

    def row(self, row: Row) -> str:
        text = self.text(row.text)
        if row.then and row.then not in row.text:
            table = self.escaping(self.edition.title("tables", row.then))
            text = f"{text} {self.edition.labels('then_roll', table=table)}".strip()
        if not text and not row.title:
            text = self.escaping(self.edition.words.value("", row.id))
        return paragraphs(text, *self._marks(row))

    def roll_in_words(self, table: Table) -> str:
        """Nothing, if the formula as written reads as well."""
        words = self.edition.words.formula(table.roll.tree)
        try:
            if parse_formula(words).tree == parse_formula(table.roll.written).tree:
                return ""
        except FormulaError:
            pass
        return self.edition.labels("roll_dice", dice=self.escaping(words))

    def _marks(self, entry: Marked) -> Iterator[str]:
        yield self.house(entry.house)
        for ruling in entry.rulings.values():
            if self.edition.applies(ruling):
                yield self.ruling(self.text(ruling.text), ruling.house)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
