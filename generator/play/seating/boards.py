"""Shares the club's boards among the tables that a night file spells out."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from ...load.night import NightFile
from ...model.findings import Finding
from ..night import Seated
from ..steps.pins import PinError, read_id


def battlefields_of(table: Seated) -> tuple[str, ...]:
    """Those that it can still be played on."""
    known = table.loaded.scenario.battlefields
    if named := table.offer.battlefield or table.offer.set.get("battlefield") or table.board:
        # A wrong one is reported when the table is rolled.
        with suppress(PinError):
            return (read_id("battlefield", named, known),)
    return tuple(known)


def on_boards(file: NightFile, tables: list[Seated], warnings: list[Finding]) -> list[Seated]:
    """The organiser may have borrowed a board or a table, so too many is only a warning."""
    night, holders = file.night, dict[tuple[str, int], int]()

    def warn(table: Seated, message: str) -> None:
        warnings.append(Finding(file.places.at(table.path), "seating", message, "", "warning"))

    def finds_a_board(at: int, tried: set[tuple[str, int]]) -> bool:
        """If need be, by getting a table that has one to take another."""
        counts = Counter(night.boards)
        kinds = battlefields_of(tables[at])
        boards = [(kind, n) for kind in kinds for n in range(min(counts[kind], len(tables)))]
        for board in sorted(boards, key=lambda board: board in holders):
            if board not in tried:
                tried.add(board)
                if board not in holders or finds_a_board(holders[board], tried):
                    holders[board] = at
                    return True
        return False

    if night.most_tables and tables[night.most_tables :]:
        warn(tables[night.most_tables], f"There is room for only {night.most_tables} tables.")
    for at, table in enumerate(tables if night.boards else ()):
        if battlefields_of(table) and not finds_a_board(at, set()):
            warn(table, f"The club has no board left for table {table.number}.")
    given = {at: kind for (kind, _), at in holders.items()}
    return [replace(table, board=given.get(at, "")) for at, table in enumerate(tables)]
