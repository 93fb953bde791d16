"""One night's seats and results, read from its file to be changed and written back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..exchange.night_text import TableLines, attendee_keys, offer_keys, tables_text
from ..load.night import attendees_of
from ..model.battle import Typed
from ..model.findings import Finding, InputError
from ..model.names import name_key
from ..model.night import Attendee
from ..play.campaign.season import CampaignNight, Season
from .club import season_of
from .club_settings import admit
from .request import Request
from .yaml_edit import Block, set_keys


@dataclass
class Seats:
    """A night as it now stands, after any changes at the door, to edit and to spell out."""

    night: CampaignNight
    tables: list[TableLines]
    byes: list[str]
    # As they were typed, by `name_key`.
    results: dict[str, Typed]
    # Those with more than a name typed, such as their models, which follow them to any table.
    detailed: list[Attendee]

    @classmethod
    def of(cls, request: Request, number: int) -> Self:
        season = season_of(request)
        return cls.within(season, next(one for one in season.nights if one.number == number))

    @classmethod
    def within(cls, season: Season, night: CampaignNight) -> Self:
        own, plan = night.file.night, night.plan
        # They would otherwise be in the campaign only as this night's latecomers.
        listed = {name_key(one.name) for one in season.folder.campaign.players}
        admit(
            season.folder.path, [one.name for one in own.late if name_key(one.name) not in listed]
        )
        typed = [*(table.results for table in own.tables), own.results]
        results = {name_key(name): one for some in typed for name, one in some.items() if one}
        battles = {at.number: one.battle for at, one in zip(plan.before, own.tables, strict=False)}
        tables = []
        for table in plan.tables:
            further = {"seed": table.seed, "battle": battles.get(table.number)}
            keys = offer_keys(table.offer, table.board) | {k: v for k, v in further.items() if v}
            tables.append(TableLines(table.number, keys, table.names))
        detailed = [one for _, one in attendees_of(own) if one.models or one.rating is not None]
        return cls(night, tables, [roster.name for roster in plan.byes], results, detailed)

    @property
    def present(self) -> set[str]:
        seated = (name for table in self.tables for name in table.names)
        return set(map(name_key, (*seated, *self.byes)))

    @property
    def named(self) -> set[str]:
        """With any who were given a seat, and then dropped out."""
        return {name_key(one.name) for _, one in attendees_of(self.night.file.night)} | self.present

    def rename(self, name: str, to: str) -> None:
        key, own = name_key(name), self.night.file.night
        if key not in self.named | set(map(name_key, own.absent)):
            return
        if key != name_key(to) and {key, name_key(to)} <= self.present:
            raise InputError(self.fault(f"{to} is someone else, on night {self.night.number}."))

        def spelt(one: str) -> str:
            return to if name_key(one) == key else one

        for names in (self.byes, *(table.names for table in self.tables)):
            names[:] = map(spelt, names)
        self.results = {name_key(spelt(one)): result for one, result in self.results.items()}
        self.detailed = [one.model_copy(update={"name": spelt(one.name)}) for one in self.detailed]
        self.save()
        absent = [one for one in map(spelt, own.absent) if name_key(one) not in self.present]
        played = [list(map(spelt, group)) for group in own.played]
        set_keys(self.night.file.path, {"absent": list(dict.fromkeys(absent)), "played": played})

    def leave(self, name: str) -> None:
        """Any who are then too few for their scenario have no game."""
        self.byes = [one for one in self.byes if one != name]
        for table, seated in zip(self.tables, self.night.plan.tables, strict=True):
            if name in table.names:
                self.refuse_if_played(table.number)
                table.names.remove(name)
                if len(table.names) not in seated.loaded.scenario.players:
                    self.byes += table.names
                    table.names.clear()

    def refuse_if_played(self, *numbers: int) -> None:
        if played := [number for number in numbers if number in self.night.results]:
            message = f"Table {played[0]} has been played."
            raise InputError(self.fault(message, "Clear its results first."))

    def save(self, waiting: Sequence[str] = ()) -> None:
        """Those who are `waiting` are left for the seating to place."""
        here = self.present | set(map(name_key, waiting))
        detailed: dict[str, object] = {name_key(name): name for name in waiting}
        detailed |= {
            name_key(one.name): attendee_keys(one)
            for one in self.detailed
            if name_key(one.name) in here
        }
        if not (tables := [one for one in self.tables if one.names]):
            raise InputError(self.fault("That would leave no game at all."))
        values = {"tables": Block(tables_text(tables, self.results)), "byes": self.byes}
        rest = {"players": list(detailed.values()), "late": None, "results": None}
        set_keys(self.night.file.path, values | rest)

    def fault(self, message: str, hint: str = "") -> Finding:
        return Finding(self.night.file.places.at(("tables",)), "seating", message, hint)
