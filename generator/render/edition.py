"""A scenario as one handout sees it: what is known, what is left out, and how its text reads."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from markupsafe import Markup, escape

from ..dice.evaluate import BySeat, Known, Unknown, Value, evaluate
from ..dice.parse import fold_name
from ..dice.tree import Formula
from ..load.labels import Labels
from ..model.base import Prose
from ..model.entry import Conditional, Marked, Ruling, title_of
from ..model.game import Game
from ..model.loaded import LoadedScenario
from ..model.outline import VALUE_MARK
from ..model.references import PICTURE, REFERENCE, VALUE, picture_file, resolve
from ..model.scenario import Scenario
from .markdown import SLOT_END, SLOT_START, STAND_INS, on_one_line, to_html, typeset
from .views.picture import data_uri
from .words import Words

# Stands where an addition is left out.
BLANK = "____"
_SLOT = re.compile(f"[{SLOT_START}{VALUE_MARK}]([0-9]+){SLOT_END}")


@dataclass(frozen=True)
class Edition:
    loaded: LoadedScenario
    # From `known_values` or a rolled setup; any other name is unknown.
    values: Mapping[str, Value]
    as_written: bool = False
    # Put before every anchor, to keep scenarios apart in one volume.
    prefix: str = ""
    # It has the referee's entries, and prints only those.
    for_referee: bool = False

    @property
    def scenario(self) -> Scenario:
        return self.loaded.scenario

    @property
    def game(self) -> Game:
        return self.loaded.game

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.game)

    @cached_property
    def words(self) -> Words:
        scenario = self.scenario
        withheld = [name for name in scenario.record if name in self.withheld_names]
        withheld += [f"things.{key}" for key, one in scenario.things.items() if self.withheld(one)]
        return Words(scenario, self.labels, self.values, dict.fromkeys(withheld, BLANK))

    @cached_property
    def withheld_names(self) -> set[str]:
        """The steps, boxes and rows' values that only an addition supplies."""
        scenario = self.scenario
        if not self.as_written:
            return set()
        things = {key for key, thing in scenario.things.items() if thing.house}
        names = {key for key, step in scenario.setup.items() if step.house}
        names |= {key for key, box in scenario.record.items() if box.house or box.per in things}
        for table in scenario.tables.values():
            rows = (row for row in table.rows.values() if table.house or row.house)
            names.update(name for row in rows for name in row.let)
        return names

    def knowing(self, values: Mapping[str, Value]) -> Edition:
        return replace(self, values={**self.values, **values})

    def work_out(self, formula: Formula) -> Value:
        return evaluate(formula.tree, Known(self.values))

    def applies(self, entry: Conditional | Ruling) -> bool:
        """False only when the entry is certain not to apply."""
        return entry.condition is None or bool(self.work_out(entry.condition))

    def prints(self, entry: Marked) -> bool:
        is_its_own = (entry.audience == "referee") == self.for_referee
        return is_its_own and (not isinstance(entry, Conditional) or self.applies(entry))

    def condition(self, entry: Conditional) -> str:
        """In words, or nothing once it is certain to hold."""
        if entry.condition is None or not isinstance(self.work_out(entry.condition), Unknown):
            return ""
        formula = self.words.formula(entry.condition.tree)
        return typeset(entry.when) or self.labels("only_if", condition=formula)

    def withheld(self, entry: Marked | Ruling) -> bool:
        return self.as_written and bool(entry.house)

    def title(self, section: str, key: str) -> str:
        return typeset(title_of(key, getattr(self.scenario, section)[key].title))

    def anchor(self, section: str, key: str) -> str:
        return f"{self.prefix}{section}-{key}"

    def block(self, text: str, *, links: bool = True) -> Markup:
        """Markdown as paragraphs. `links` is off where a reference's target is not printed."""
        slots: list[Markup] = []

        def hold(html: Markup, mark: str = SLOT_START) -> str:
            slots.append(html)
            return f"{mark}{len(slots) - 1}{SLOT_END}"

        def hold_picture(found: re.Match[str]) -> str:
            if not found["file"] or not isinstance(source, Prose):
                return found[0]
            return hold(self._picture(picture_file(source, found), found["caption"]))

        source = text
        text = typeset(PICTURE.sub(hold_picture, STAND_INS.sub("\ufffd", text)))
        text = REFERENCE.sub(lambda found: hold(self._reference(found, links=links)), text)
        text = VALUE.sub(lambda found: hold(self._value(found), VALUE_MARK), text)
        # A value or reference inside a link's address or a reference's words is only its text.
        html = re.sub(
            r"<[^>]*>",
            lambda tag: _SLOT.sub(lambda at: escape(slots[int(at[1])].striptags()), tag[0]),
            to_html(text),
        )
        return Markup(_SLOT.sub(lambda at: slots[int(at[1])], html))

    def inline(self, text: str, *, links: bool = True) -> Markup:
        """Like `block`, but a lone paragraph loses its tags so that it can run on."""
        html = self.block(text, links=links)
        lone = re.fullmatch(r"<p>((?:(?!<p>).)*)</p>", html, re.DOTALL)
        return Markup(lone[1]) if lone else html

    def plain(self, text: str) -> str:
        return on_one_line(self.block(text, links=False))

    def _picture(self, file: Path, caption: str) -> Markup:
        words = self.plain(caption)
        shown = Markup('<span class="caption">{}</span>').format(words) if words else ""
        figure = Markup('<span class="picture"><img src="{}" alt="{}">{}</span>')
        return figure.format(data_uri(file), words or " ", shown)

    def _reference(self, found: re.Match[str], *, links: bool) -> Markup:
        target = resolve(self.scenario, found[1])
        if target is None:
            return escape(found[2] or found[1])
        words = found[2] or self.title(*target)
        if links and self.prints(getattr(self.scenario, target[0])[target[1]]):
            link = Markup('<a class="ref ref-{}" href="#{}" data-page="{}">{}</a>')
            return link.format(target[0], self.anchor(*target), self.labels("page_short"), words)
        return Markup('<span class="ref">{}</span>').format(words)

    def _value(self, found: re.Match[str]) -> Markup:
        if not found[1]:
            return Markup("$")
        name, one, many = fold_name(found[1]), found[2], found[3]
        value = self.values.get(name)
        if value is None or isinstance(value, Unknown | BySeat):
            text = self._formula_of(name)
            text = f"{text} {many}" if many else text
        elif many and value == 0:
            text = self.labels("word_counted_none", things=many)
        else:
            text = self.words.value(name, value)
            text = f"{text} {one if value == 1 else many}" if many else text
        span = Markup('<span class="value" data-value="{}" data-one="{}" data-many="{}">{}</span>')
        return span.format(name, one or "", many or "", text)

    def _formula_of(self, name: str) -> str:
        if name in self.withheld_names:
            return BLANK
        step, record = self.scenario.setup.get(name), self.scenario.record.get(name)
        formula = self.scenario.lets.get(name) or (step and step.roll) or (record and record.roll)
        if formula:
            return typeset(self.words.formula(formula.tree))
        return self.words.name(name) if name != "players" else self.labels("players_unknown")
