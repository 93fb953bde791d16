"""What `night` prints: the seed, the seats and the tables, in step with any earlier printing."""

from collections.abc import Collection
from dataclasses import dataclass

from ...dice.seeds import normalise_seed
from ...load.night import NightFile
from ..night import Seated, roll_table
from ..pinned import seed_that_suits
from .plan import NightPlan, plan_night
from .printed import PrintedNight, as_printed


@dataclass(frozen=True)
class Evening:
    file: NightFile
    seed: str
    plan: NightPlan
    # The pack that is on the tables already, if this adds to one.
    earlier: PrintedNight | None = None

    @classmethod
    def of(
        cls,
        file: NightFile,
        *,
        seed: str | None = None,
        plan: NightPlan | None = None,
        earlier: PrintedNight | None = None,
    ) -> "Evening":
        """A campaign gives the `plan`, as its results must fit the seats whatever the `seed`."""
        if seed is None and earlier and file.night.seed in ("", earlier.files_seed):
            seed = earlier.seed
        if seed is None:
            seed = file.night.seed or _seed_that_suits(file)
        seed = normalise_seed(seed)
        drawn = earlier.drawn if earlier and earlier.drawn and earlier.seed == seed else None
        return cls(file, seed, plan or plan_night(file, seed, drawn=drawn), earlier)

    def to_reprint(self, asked_for: Collection[int]) -> list[Seated]:
        """Also every table that has changed, or else the paper could seat one player twice."""
        before, now = self._on_paper, as_printed(self.plan.tables, self.seed)
        return [
            table
            for table in self.plan.tables
            if table.number in asked_for or before.get(str(table.number)) != now[str(table.number)]
        ]

    @property
    def closed(self) -> list[str]:
        """The numbers of tables that were printed, and are no more."""
        now = as_printed(self.plan.tables, self.seed)
        return [number for number in self._on_paper if number not in now]

    @property
    def printed(self) -> PrintedNight:
        drawn = self.plan.drawn
        return PrintedNight(
            self.seed, self.file.night.seed, drawn, as_printed(self.plan.tables, self.seed)
        )

    @property
    def _on_paper(self) -> dict[str, str]:
        return (
            dict(self.earlier.tables) if self.earlier else as_printed(self.plan.before, self.seed)
        )


def _seed_that_suits(file: NightFile) -> str:
    """Any seating serves to try a seed, as who sits where does not change the rolls."""
    tables = plan_night(file, "").tables
    return seed_that_suits(
        lambda seed: [roll_table(file, table, seed, as_written=False) for table in tables],
        *file.scenarios.values(),
    )
