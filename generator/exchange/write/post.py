"""The rule sheet and the card as Markdown, for a forum or a wiki, with its pictures beside it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from ...dice.parse import parse_formula, with_german_dice
from ...dice.tree import Formula, FormulaError
from ...model.base import Prose
from ...model.entry import title_of
from ...model.kit import Cutout
from ...model.paths import find_all
from ...render.edition import Edition
from ...render.maps.draw import draw_maps
from ...render.maps.sizes import board_sizes
from ...render.views.card import card
from ...render.views.in_play import live
from ...render.views.marks import Marks
from ...render.views.passages import Passage, Passages, TableView
from ...render.views.picture import picture
from ...render.views.rewards import RewardGroup, RewardLine
from ...render.views.rule_sheet import Block, Results, RuleSheet, Title, rule_sheet
from ..markup import as_forum_text, list_item, pipe_table
from .wording import Wording, paragraphs

_say = as_forum_text
_BLOCK = re.compile(r"[-*>|] |#+ |1\. |    ")


def post_files(edition: Edition) -> dict[str, bytes]:
    name, pictures = edition.loaded.id, dict[str, bytes]()
    post = _Post(edition, Wording(edition, _say, pictures), pictures)
    texts = {f"{name}.md": paragraphs(*post.parts())}
    if any(path[-1] in ("card", "brief") for path, _ in find_all(Prose, edition.scenario)):
        texts[f"{name}-card.md"] = paragraphs(*post.card())
    return {file: f"{text}\n".encode() for file, text in texts.items()} | pictures


@dataclass
class _Post:
    edition: Edition
    wording: Wording
    pictures: dict[str, bytes]
    # Of the heading that entries now stand under.
    level: int = 1

    def parts(self) -> Iterator[str]:
        sheet = rule_sheet(self.edition)
        yield f"# {_say(self.edition.scenario.title)}"
        yield _aside(self.edition.labels("as_written") * self.edition.as_written)
        yield sheet.heading.tagline and f"*{_say(sheet.heading.tagline)}*"
        yield self.wording.from_html(sheet.pitch)
        yield self.wording.picture(sheet.picture)
        yield "\n".join(list_item("-", fact) for fact in self._facts(sheet))
        yield _say(self.edition.game.notice)
        yield from self._maps()
        for block in sheet.blocks:
            yield from self._block(block)
        yield from self._listed("tracker", [*self._notes("things"), *self._notes("record")])
        yield from self._cutouts()

    def card(self) -> Iterator[str]:
        view, self.level = card(self.edition), 2
        yield f"# {_say(self.edition.scenario.title)}: {_say(self.edition.labels('card'))}"
        yield "\n".join(list_item("-", line) for line in self.wording.credit())
        yield _say(self.edition.game.notice)
        for panel in (*view.front, *view.back):
            yield _heading(2, panel.title)
            for block in panel.blocks:
                yield from self._block(block)
        for heading, section in (("setting_up", "setup"), ("rewards", "rewards")):
            yield from self._listed(heading, list(self._briefs(section)))

    def _listed(self, heading: str, items: list[str]) -> Iterator[str]:
        if items:
            yield _heading(2, self.edition.labels(heading))
            yield "\n".join(list_item("-", item) for item in items)

    def _notes(self, section: str) -> Iterator[str]:
        """What the worksheet says beside its boxes, rulings included."""
        edition = self.edition
        passages = Passages(edition, Marks(edition.as_written))
        for key, entry in getattr(edition.scenario, section).items():
            body = passages.body(entry, getattr(entry, "text", ""))
            if text := self.wording.body(body):
                label = "" if body.withheld else f"**{_say(title_of(key, entry.label))}.**"
                yield _spaced(label, text)

    def _briefs(self, section: str) -> Iterator[str]:
        edition = self.edition
        for key in live(edition, section):
            entry = getattr(edition.scenario, section)[key]
            if entry.brief and not edition.withheld(entry):
                title = f"**{_say(edition.title(section, key))}.**" if section == "setup" else ""
                text = self.wording.from_html(edition.block(entry.brief, links=False))
                yield _spaced(title, text, _aside(edition.labels("house_rule") * bool(entry.house)))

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
        lines = (_spaced(f"{labels(key)}:", text) for key, text in facts.items() if text)
        yield from (line.replace(": \n", ":\n", 1) for line in lines)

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
                yield self.wording.body(block.body)
                yield block.points and self.edition.labels("points_are", formula=_say(block.points))
                yield "\n".join(self._results(block))
            case RewardGroup():
                yield _heading(self.level + 1, block.title)
                yield "\n".join(list_item("-", self._reward(line)) for line in block.lines)

    def _results(self, results: Results) -> Iterator[str]:
        for number, one in enumerate(results.lines, 1):
            outcome, text = f"**{_say(one.outcome)}:**", self.wording.body(one.body)
            line = _spaced(outcome, _aside(one.counts_as), _say(one.condition), text)
            yield list_item(f"{number}.", line)

    def _passage(self, passage: Passage, level: int) -> Iterator[str]:
        number = f"{passage.number}." * bool(passage.number)
        tag = passage.tag and f"({passage.tag})"
        yield passage.title and _heading(level, _spaced(number, passage.title, tag))
        yield _spaced(_aside(passage.rounds), _aside(passage.condition))
        for line in passage.stats:
            yield pipe_table([[*map(_say, line)], [*map(_say, line.values())]], line_break=" ")
        yield self.wording.body(passage.body)
        yield self.wording.picture(passage.picture)
        for table in passage.tables:
            yield from self._table(table, level + 1)

    def _table(self, view: TableView, level: int) -> Iterator[str]:
        section, _, key = view.entry.partition(".")
        table = self.edition.scenario.tables[key] if section == "tables" else None
        labels, in_words = self.edition.labels, self._roll_in_words(table.roll) if table else ""
        titles = [row.title for row in (table.rows.values() if table else view.rows)]
        yield _heading(level, view.title)
        if view.body.withheld:
            yield self.wording.body(view.body)
            return
        rows = [
            [shown.totals, _say(title), text]
            for own, shown in zip(titles, view.rows, strict=True)
            for title, text in [self.wording.row(shown, is_titled=bool(own))]
        ]
        roll = " ".join(table.roll.written.split()) if table and in_words else view.roll
        header = [_say(roll), labels("export_title"), labels("export_result")]
        kept = [at for at in range(3) if any(row[at] for row in rows)]
        yield from (_aside(view.condition), in_words, self.wording.body(view.body))
        yield pipe_table([[row[at] for at in kept] for row in (header, *rows)], line_break="<br>")
        yield self.wording.picture(view.picture)

    def _roll_in_words(self, roll: Formula) -> str:
        """Nothing, if the formula as written reads as well."""
        words = self.edition.words.formula(roll.tree)
        with suppress(FormulaError):
            said, typed = (parse_formula(one).tree for one in (words, roll.written))
            if with_german_dice(said) == with_german_dice(typed):
                return ""
        return self.edition.labels("roll_dice", dice=_say(words))

    def _reward(self, line: RewardLine) -> str:
        labels = self.edition.labels
        notes = [line.condition]
        notes.append(labels("on_the_spot") * line.on_the_spot)
        aside = _aside("; ".join(filter(None, notes)))
        text = self.wording.body(line.body)
        first, _, rest = ("", "", text) if _BLOCK.match(text) else text.partition("\n\n")
        return paragraphs(_spaced(line.amount and f"**{_say(line.amount)}:**", first, aside), rest)

    def _cutouts(self) -> Iterator[str]:
        passages = Passages(self.edition, Marks(self.edition.as_written))
        for index, key in enumerate(live(self.edition, "cutouts")):
            yield "" if index else _heading(2, self.edition.labels("cutouts"))
            yield from self._passage(passages.passage("cutouts", key), 3)
            if not self.edition.withheld(cutout := self.edition.scenario.cutouts[key]):
                yield "\n".join(self._cutout_items(passages, cutout))

    def _cutout_items(self, passages: Passages, cutout: Cutout) -> Iterator[str]:
        edition, wording = self.edition, self.wording
        for name, item in cutout.items.items():
            if edition.applies(item) and not edition.withheld(item):
                title = f"**{_say(item.title or edition.words.value('', name))}.**"
                condition = _aside(edition.condition(item))
                text = wording.body(passages.body(item, item.text))
                image = wording.picture(picture(item.image))
                yield list_item("-", _spaced(title, condition, text, image))


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} " + re.sub("#$", r"\\#", _say(text))


def _aside(text: str) -> str:
    return text and f"*({_say(text)})*"


def _spaced(*parts: str) -> str:
    """On one line, but for a list, a table or a heading, which must start its own."""
    blocks = (f"\n\n{part}" if at and _BLOCK.match(part) else part for at, part in enumerate(parts))
    return " ".join(filter(None, blocks)).strip()
