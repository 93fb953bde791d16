"""Each handout as HTML parts, ready to be bound into any document."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.play.setup import Setup
from generator.render.edition import Edition
from generator.render.jinja import render
from generator.render.pdf.document import Card, Part
from generator.render.print_options import PrintOptions
from generator.render.views.card import card
from generator.render.views.columns import runs
from generator.render.views.cutouts import cutouts
from generator.render.views.heading import heading
from generator.render.views.rule_sheet import rule_sheet
from generator.render.views.setup_sheet import setup_sheet
from generator.render.views.worksheet import slip, tracker


def draw_maps(*a, **k):
    return []


def board_sizes(*a):
    return []


@dataclass(frozen=True)
class Handouts:
    edition: Edition
    options: PrintOptions
    # The players' names by seat, and words for every masthead, such as the table's number.
    names: Sequence[str] = ()
    details: Sequence[str] = ()

    def rules(self, *, glossary: bool = True) -> Part:
        edition = self.edition
        sheet = rule_sheet(edition, glossary=glossary)
        maps, sizes = draw_maps(edition, width_mm=72), board_sizes(edition)
        return Part(
            self._page(
                "rules",
                sheet=sheet,
                runs=runs(sheet.blocks),
                maps=maps,
                sizes=sizes,
                anchor=edition.anchor("section", "top"),
            )
        )

    def card(self, setup: Setup | None = None, owner: str = "") -> Card:
        view = card(self.edition, setup)
        front, back = (
            self._page("card", card=view, panels=panels, side=side, owner=owner)
            for side, panels in (("front", view.front), ("back", view.back))
        )
        return Card(front, back)

    def setup(self, setup: Setup) -> Part:
        edition = self.edition.knowing(setup.values)
        url = self.options.url
        sheet = setup_sheet(edition, setup, names=self.names, url=url, details=self.details)
        maps = draw_maps(
            edition, seed=setup.seed, names=self.names, outcomes=setup.outcomes, width_mm=76
        )
        body = self._page("setup", sheet=sheet, maps=maps, sizes=board_sizes(edition))
        return Part(
            body, one_side=True, tighter=("tight", "tight tighter", "tight tighter tightest")
        )

    def tracker(self) -> Part:
        logs = [cutout for cutout in cutouts(self.edition) if cutout.kind == "log"]
        view = tracker(self.edition, self.names, self.details)
        return Part(self._page("tracker", tracker=view, logs=logs))

    def slip(
        self, name: str = "", opponents: Sequence[str] = (), models: Sequence[str] = ()
    ) -> Part:
        view = slip(self.edition, name, opponents=opponents, models=models, details=self.details)
        return Part(
            self._page("slip", slip=view), one_side=True, tighter=("tight",), own_sheet=True
        )

    def cutouts(self) -> list[Part]:
        pieces = [cutout for cutout in cutouts(self.edition) if cutout.kind != "log"]
        top = heading(self.edition, self.edition.labels("cutouts"), *self.details)
        body = self._page("cutouts", heading=top, cutouts=pieces)
        return [Part(body, own_sheet=True)] if pieces else []

    def _page(self, template: str, **context: object) -> str:
        name = f"print/{template}.html.j2"
        return render(name, self.options.templates, t=self.edition.labels, **context)
