"""The rule sheet as Markdown, for a forum or a wiki, with its pictures beside it."""

import mimetypes
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...render.edition import Edition
from ...render.maps.draw import draw_maps
from ...render.maps.sizes import board_sizes
from ...render.views.in_play import live
from ...render.views.marks import Marks
from ...render.views.passages import Body, Passage, Passages, TableView
from ...render.views.picture import Picture
from ...render.views.rewards import RewardGroup, RewardLine
from ...render.views.rule_sheet import Block, Results, RuleSheet, Title, rule_sheet
from ..markup import as_forum_text, list_item, pipe_table
from .wording import Wording, paragraphs

_say = as_forum_text


def post_files(edition: Edition) -> dict[str, bytes]:
    post = _Post(edition, Wording(edition, _say))
    text = paragraphs(*post.parts())
    return {f"{edition.loaded.id}.md": f"{text}\n".encode(), **post.pictures}


@dataclass
class _Post:
    edition: Edition
    wording: Wording
    pictures: dict[str, bytes] = field(default_factory=dict)
    # Of the heading that entries now stand under.
    level: int = 1

    def parts(self) -> Iterator[str]:
        sheet = rule_sheet(self.edition)
        yield f"# {_say(self.edition.scenario.title)}"
        yield sheet.heading.tagline and f"*{_say(sheet.heading.tagline)}*"
        yield self.wording.from_html(sheet.pitch)
        yield self._picture(sheet.picture)
        yield "\n".join(list_item("-", fact) for fact in self._facts(sheet))
        yield _say(self.edition.game.notice)
        yield from self._maps()
        for block in sheet.blocks:
            yield from self._block(block)
        yield from self._cutouts()

    def _facts(self, sheet: RuleSheet) -> Iterator[str]:
        labels, html = self.edition.labels, self.wording.from_html
        yield from self.wording.credit()
        if self.edition.game.title:
            yield labels("export_game", value=_say(self.edition.game.title))
        yield labels(
            "export_players", value=self.edition.words.totals(self.edition.scenario.players)
        )
        props = (
            _spaced(
                _say(prop.label),
                prop.amount
                and (labels("up_to", n=prop.amount) if prop.at_most else f"×{prop.amount}"),
                _aside(prop.condition),
                *(labels("export_prop_ruling", text=_say(text)) for text in prop.rulings),
            )
            + (prop.house and f". {self.wording.house(prop.house)}")
            for prop in sheet.props
        )
        sizes = (
            _spaced(
                _say(size.text), _aside(size.condition), _aside(labels("house_rule") * size.house)
            )
            for size in board_sizes(self.edition)
        )
        counts = sheet.prop_counts and labels("by_player_count", counts=sheet.prop_counts)
        facts = {
            "export_battlefield": _say(sheet.battlefields),
            "board_heading": "; ".join(sizes),
            "export_length": labels("round_limit", n=sheet.round_limit) * bool(sheet.round_limit),
            "bring_heading": _aside(counts) + "".join(f"\n{list_item('-', one)}" for one in props),
            "how_to_win": html(sheet.win),
            "how_it_ends": html(sheet.end),
            "what_differs": "".join(f"\n{list_item('-', html(one))}" for one in sheet.differs),
        }
        yield from (f"{labels(k)}: {v}".replace(": \n", ":\n", 1) for k, v in facts.items() if v)

    def _maps(self) -> Iterator[str]:
        for view in draw_maps(self.edition):
            # A forum's page may be dark.
            svg = str(view.svg).replace("<svg ", '<svg style="background: #fff" ', 1)
            self.pictures["map.svg"] = svg.encode()
            yield f"![{_say(view.caption)}](map.svg)"
            yield _say(view.description)
            if any(item.house for item in view.legend):
                marked = (item.text for item in view.legend if item.house)
                yield f"**{_say(self.edition.labels('not_in_source'))}** {_say('; '.join(marked))}"

    def _block(self, block: Block) -> Iterator[str]:
        match block:
            case Title():
                self.level = block.level
                yield _heading(block.level, block.text)
            case Passage():
                yield from self._passage(block, self.level + 1)
            case TableView():
                yield from self._table(block, self.level + 1)
            case Results():
                yield self._body(block.body)
                yield block.points and self.edition.labels("points_are", formula=_say(block.points))
                yield "\n".join(
                    list_item(
                        f"{number}.",
                        _spaced(
                            f"**{_say(one.outcome)}:**",
                            _aside(one.counts_as),
                            _say(one.condition),
                            self._body(one.body),
                        ),
                    )
                    for number, one in enumerate(block.lines, 1)
                )
            case RewardGroup():
                yield _heading(self.level + 1, block.title)
                yield "\n".join(list_item("-", self._reward(line)) for line in block.lines)

    def _passage(self, passage: Passage, level: int) -> Iterator[str]:
        number, tag = (
            f"{passage.number}." * bool(passage.number),
            passage.tag and f"({passage.tag})",
        )
        yield _heading(level, _spaced(number, passage.title, tag))
        yield _spaced(_aside(passage.rounds), _aside(passage.condition))
        for line in passage.stats:
            yield pipe_table([[*map(_say, line)], [*map(_say, line.values())]], line_break=" ")
        yield self._body(passage.body)
        yield self._picture(passage.picture)
        for table in passage.tables:
            yield from self._table(table, level + 1)

    def _table(self, view: TableView, level: int) -> Iterator[str]:
        table = self.edition.scenario.tables[view.entry.partition(".")[2]]
        labels, in_words = self.edition.labels, self.wording.roll_in_words(table)
        rows = [
            [self.edition.words.totals(totals), _say(row.title), self.wording.row(row)]
            for totals, row in table.rows.items()
        ]
        roll = " ".join(table.roll.written.split()) if in_words else view.roll
        header = [_say(roll), labels("export_title"), labels("export_result")]
        kept = [at for at in range(3) if any(row[at] for row in rows)]
        yield _heading(level, view.title)
        yield from (_aside(view.condition), in_words, self._body(view.body))
        yield pipe_table([[row[at] for at in kept] for row in (header, *rows)], line_break="<br>")
        yield self._picture(view.picture)

    def _reward(self, line: RewardLine) -> str:
        labels = self.edition.labels
        notes = [line.condition]
        notes.append(labels("on_the_spot") * line.on_the_spot)
        aside = _aside("; ".join(filter(None, notes)))
        first, _, rest = self._body(line.body).partition("\n\n")
        return paragraphs(_spaced(line.amount and f"**{_say(line.amount)}:**", first, aside), rest)

    def _cutouts(self) -> Iterator[str]:
        passages = Passages(self.edition, Marks(as_written=False))
        for index, key in enumerate(live(self.edition, "cutouts")):
            yield "" if index else _heading(2, self.edition.labels("cutouts"))
            yield from self._passage(passages.passage("cutouts", key), 3)
            yield "\n".join(
                list_item(
                    "-",
                    _spaced(
                        f"**{_say(item.title or self.edition.words.value('', name))}.**",
                        _aside(self.edition.condition(item)),
                        self._body(passages.body(item, item.text)),
                    ),
                )
                for name, item in self.edition.scenario.cutouts[key].items.items()
                if self.edition.applies(item)
            )

    def _body(self, body: Body) -> str:
        rulings = (
            self.wording.ruling(self._text(ruling), ruling.mark.reason if ruling.mark else "")
            for ruling in body.rulings
        )
        house = self.wording.house(body.mark.reason) if body.mark else ""
        return paragraphs(self._text(body), house, *rulings)

    def _text(self, body: Body) -> str:
        return self.wording.from_html(f"<p>{body.lead}</p>{body.rest}")

    def _picture(self, picture: Picture | None) -> str:
        if picture is None:
            return ""
        kind, _, data = picture.source.removeprefix("data:").partition(";base64,")
        name = f"picture-{len(self.pictures) + 1}{mimetypes.guess_extension(kind)}"
        self.pictures[name] = b64decode(data)
        return f"![{_say(picture.caption)}]({name})"


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} {_say(text)}"


def _aside(text: str) -> str:
    return text and f"*({_say(text)})*"


def _spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))
