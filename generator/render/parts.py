"""Each handout as HTML parts, ready to be bound into any document."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from ..load.labels import Labels
from ..play.night import Seated
from ..play.odds.rows import row_chances
from ..play.setup import Setup
from .edition import Edition
from .jinja import render
from .maps.draw import draw_maps
from .maps.sizes import board_sizes
from .maps.view import MapRoom
from .pdf.document import Card, Deck, Part
from .print_options import PrintOptions
from .views.card import ROOM, card
from .views.columns import runs
from .views.counts import seat_count
from .views.cutouts import CutoutView, cutouts
from .views.depths import cutout_depth
from .views.heading import dotted, heading
from .views.in_play import live
from .views.prefilled import with_known
from .views.rule_sheet import rule_sheet
from .views.setup_sheet import setup_sheet
from .views.slip import Slip, slip
from .views.tracker import SecretBoxes, secret_boxes, tracker

# As wide as the stylesheets leave room for.
_RULES_MAP = MapRoom.upright(94)
# The depth of a page's text, and of both faces of a card.
_SIDE_MM = {"a4": 268, "letter": 250}
_CARD_MM = {"a4": 350, "letter": 360}
# Between two slips on a page.
_CUT_MM = 3
_LARGE_PRINT = 1.5
_TIGHTER = ("tight", "tight tighter")


def page(template: str, labels: Labels, options: PrintOptions, **context: object) -> str:
    return render(f"print/{template}.html.j2", options.templates, t=labels, **context)


def deck(cards: Sequence[Card], options: PrintOptions) -> Deck:
    return Deck(tuple(cards), options.cards, tighter=_TIGHTER)


@dataclass(frozen=True)
class Handouts:
    edition: Edition
    options: PrintOptions
    # The players' names by seat, and words for every masthead, such as the table's number.
    names: Sequence[str] = ()
    details: Sequence[str] = ()
    # On a night, for what is known of those who play.
    table: Seated | None = None
    # The date or title of a night that has no number, for the slips' stubs.
    occasion: str = ""
    # Of a referee who has no setup sheet, and so needs every deck to cut out.
    draws_by_hand: bool = False

    def rules(self, *, glossary: bool = True, half_size: bool = False) -> Part:
        edition, chances = self.edition, None
        if self.options.odds:
            players = edition.values.get("players")
            count = players if isinstance(players, int) else None
            chances = row_chances(edition.loaded, count, edition.values)
        sheet = rule_sheet(edition, chances=chances, glossary=glossary, details=self.details)
        body = self._page(
            "rules",
            sheet=sheet,
            runs=runs(sheet.blocks),
            maps=draw_maps(edition, rooms=[_RULES_MAP], in_colour=self.options.in_colour),
            sizes=board_sizes(edition),
            anchor=edition.anchor("section", "top"),
            one_column=half_size or self.options.large_print,
        )
        return Part(body, tighter=("close",))

    def card(self, setup: Setup | None = None, owner: str = "") -> Card:
        shrunk = self.options.cards.size == "a6" or self.options.large_print
        view = card(self.edition, setup, room=ROOM // 2 if shrunk else ROOM)
        front, back = (
            self._page(
                "card", card=view, panels=panels, side=side, owner=dotted(owner, *self.details)
            )
            for side, panels in (("front", view.front), ("back", view.back))
        )
        return Card(front, back, least_steps=view.least_steps)

    def setup(self, setup: Setup, players_setup: Edition | None = None) -> Part:
        edition, names = self.edition.knowing(setup.values), self.names
        sheet = setup_sheet(
            edition,
            setup,
            paper=self.options.paper,
            large_print=self.options.large_print,
            table=self.table,
            names=names,
            url=self.options.url,
            details=self.details,
        )
        maps = draw_maps(
            edition,
            seed=setup.seed,
            names=names,
            outcomes=setup.outcomes,
            rooms=list(sheet.rooms),
            in_colour=self.options.in_colour,
            players_edition=players_setup,
        )
        body = self._page("setup", sheet=sheet, maps=maps)
        tighter = (*_TIGHTER, "tight tighter tightest")
        # Large print takes more sides rather than lose any wording.
        return Part(
            body, one_side=True, tighter=("tight",) if self.options.large_print else tighter
        )

    def referee(self, setups: Sequence[Setup]) -> list[Part]:
        """A sheet for each setup, with the referee's own rolls; then the referee's rules."""
        return [*map(self.referee_setup, self.refereed(setups)), *self.referee_rules(setups)]

    def refereed(self, setups: Sequence[Setup]) -> list[Setup]:
        """The setups that get a referee's sheet: they keep secrets, and there is work to do."""
        edition = self._referees.edition
        has_setup = live(edition, "setup") or live(edition, "props") or _has_own_map(edition)
        return [setup for setup in setups if has_setup and setup.keeps_secrets]

    def referee_setup(self, setup: Setup) -> Part:
        assert setup.referee
        return self._referees.setup(setup.referee, self.edition.knowing(setup.values))

    @cached_property
    def _referees(self) -> "Handouts":
        assert self.edition.loaded.referee
        edition = replace(self.edition, loaded=self.edition.loaded.referee, for_referee=True)
        return replace(self, edition=edition)

    def referee_rules(self, setups: Sequence[Setup]) -> list[Part]:
        own, parts = self._referees, []
        edition, rolled = own.edition, self.refereed(setups)
        if len(setups) == 1 and setups[0].referee and setups[0].keeps_secrets:
            edition = edition.knowing(setups[0].referee.values)
        sheet, boxes = rule_sheet(edition, details=self.details), tracker(edition, self.names)
        # With no setup sheet, this page has to say what to bring, place and roll.
        has_map = not rolled and _has_own_map(edition)
        timings = {edition.scenario.setup[key].timing for key in live(edition, "setup")}
        if not rolled or sheet.blocks or boxes.boxes or boxes.grids or boxes.by_round.groups:
            body = own._page(
                "referee",
                sheet=sheet,
                runs=runs(sheet.blocks),
                tracker=boxes,
                props=[] if rolled else sheet.props,
                maps=draw_maps(edition, in_colour=self.options.in_colour) if has_map else [],
                could_roll=not rolled and "ahead" in timings,
            )
            parts.append(Part(body))
        return parts + replace(own, draws_by_hand=not rolled).cutouts()

    def tracker(self) -> list[Part]:
        """With the cut-outs under it if there is room, and else after it."""
        view, apart = tracker(self.edition, self.names, self.details), self.cutouts()
        pieces, secrets = self._off_the_tracker
        left = self._side_mm - sum(map(cutout_depth, pieces)) - (secrets.depth if secrets else 0)
        shares = bool(apart) and view.depth <= left
        body = self._page("tracker", tracker=view.fitted(left if shares else self._side_mm))
        if shares:
            body += f'<div class="cut-off">{apart.pop().body}</div>'
        return [_one_side(body, is_cut_up=shares), *apart]

    def slips(self, models: Sequence[Sequence[str]] = ()) -> list[Part]:
        """One for each seat, with its `models` filled in. Short ones share pages, and evenly."""
        if not (views := self._slips(models)):
            return []
        most = int(self._side_mm / (max(view.depth() for view in views) + _CUT_MM)) or 1
        each = ceil(len(views) / ceil(len(views) / most))
        room = self._side_mm / each - _CUT_MM * (each > 1)
        # Large print takes a second side rather than lose rows.
        views = views if self.options.large_print else [view.fitted(room) for view in views]
        bodies = [self._page("slip", slip=view, as_card=False) for view in views]
        if each > 1:
            pages = ("".join(bodies[at : at + each]) for at in range(0, len(bodies), each))
            bodies = [f'<div class="several">{page}</div>' for page in pages]
        return [_one_side(body, is_cut_up=each > 1) for body in bodies]

    def slip_cards(self, models: Sequence[Sequence[str]]) -> list[Card]:
        """Each runs on to its own back."""
        room = _CARD_MM[self.options.paper]
        views = (view.fitted(room, as_card=True) for view in self._slips(models))
        bodies = (self._page("slip", slip=view, as_card=True) for view in views)
        return [Card(body, "", is_reference=False) for body in bodies]

    @property
    def _side_mm(self) -> float:
        """Large print has the room of a page that is as much smaller as its type is larger."""
        return _SIDE_MM[self.options.paper] / (_LARGE_PRINT if self.options.large_print else 1)

    def _slips(self, models: Sequence[Sequence[str]]) -> list[Slip]:
        edition = self.edition
        views = [
            slip(edition, self.names, seat, models=listed, details=self.details)
            for seat, listed in enumerate(models or [()] * seat_count(edition))
        ]
        if self.occasion:
            views = [replace(view, where=(self.occasion, *view.where)) for view in views]
        if table := self.table:
            views = [with_known(view, table, seat, edition) for seat, view in enumerate(views)]
        return [view for view in views if not view.is_empty]

    def cutouts(self) -> list[Part]:
        pieces, secrets = self._off_the_tracker
        whose = self.edition.labels("file_referee") * self.edition.for_referee
        top = heading(self.edition, self.edition.labels("cutouts"), whose, *self.details)
        body = self._page("cutouts", heading=top, cutouts=pieces, secrets=secrets)
        return [Part(body, is_cut_up=True)] if pieces or secrets else []

    @cached_property
    def _off_the_tracker(self) -> tuple[list[CutoutView], SecretBoxes | None]:
        every = cutouts(self.edition, draws_by_hand=self.draws_by_hand)
        return [one for one in every if one.kind != "log"], secret_boxes(self.edition, self.names)

    def _page(self, template: str, **context: object) -> str:
        return page(template, self.edition.labels, self.options, **context)


def _one_side(body: str, *, is_cut_up: bool) -> Part:
    return Part(body, one_side=True, tighter=_TIGHTER, own_sheet=True, is_cut_up=is_cut_up)


def _has_own_map(referees: Edition) -> bool:
    board = referees.scenario.board
    return any(
        map(referees.prints, [*board.zones.values(), *board.pieces.values()] if board else [])
    )
