"""Things that are placed on the board, and the distances that they must keep."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .base import Flag, FormulaField, Id, InWords, Keyword, OneOrMore, Plain
from .entry import Conditional
from .lengths import Length, read_distance
from .step import EDGES
from .zone import CORNERS, Edge, Spots

LANDMARKS = ("centre", "corner", "edge", "own_edge", *EDGES, *CORNERS)
MAX_PIECES = 60

Icon = Literal[
    "marker",
    "objective",
    "crate",
    "model",
    "trap",
    "door",
    "building",
    "flag",
    "creature",
    "skull",
    "gun",
    "vehicle",
    "plant",
    "water",
]


class Distance(Conditional, InWords):
    """How near or far a piece must be. In short: 6-9, 9+, within 3, touching or inside."""

    targets: Annotated[tuple[Id, ...], OneOrMore] = Field((), alias="from")
    """The landmarks, zones or pieces to measure from; by default, the one that the id names."""
    least: Length | None = None
    """At least this far from every one of them."""
    most: Length | None = None
    """At most this far from one of them."""
    inside: Flag = False
    """Wholly inside the zone."""
    whose: Annotated[Literal["any", "own", "rival"], Keyword] = "any"
    """Measure only from the same player's pieces, or only from the other players'."""
    first_only: Flag = False
    """Only the first piece must keep this distance."""
    row: Id | None = None
    """Only for pieces that this row added, where `count` names a `repeat` step."""

    keys_for = staticmethod(read_distance)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.inside == bool(self.least or self.most):
            raise ValueError("Give least, most or both; or else inside: yes.")
        return self


class Piece(Conditional):
    """Objects, markers or models of one kind. They are placed in the order written."""

    shorthand = "label"

    label: Plain = ""
    """What one is called, as in the middle of a sentence; by default, its id."""
    icon: Annotated[Icon, Keyword] | None = None
    """Its picture on the map; by default, the one that its name mentions, or a plain disc."""
    count: FormulaField | None = None
    """How many, or with `per` how many each; one by default."""
    per: Annotated[Literal["battle", "player", "team"], Keyword] = "battle"
    """Whether each player or team has their own."""
    role: Id | None = None
    """The role or the team whose piece it is."""
    by: Id | None = None
    """The `order` step that says which player places first."""
    size: Length | None = None
    """The diameter of a round piece. With no size or width, the piece is a point."""
    width: Length | None = None
    """An oblong piece's length from west to east, or the length of a stretch of edge."""
    depth: Length | None = None
    """An oblong piece's length from north to south; the same as the width by default."""
    edge: Annotated[Literal["any", "own", Edge], Keyword] | None = None
    """Makes it a stretch of this edge, `width` long; `own` is its player's edge."""
    facing: Id | None = None
    """Makes it a stretch of the edge that faces this earlier stretch."""
    keep: dict[Id, Distance] = {}
    """The distances that it must keep, such as `corner: 6-9`."""
    spread: Flag = False
    """Suggest positions that are well apart."""
    suggest: Flag = True
    """With `no`, the map shows only where it may go, and likewise any piece measured from it."""
    at: Spots = ()
    """Where the rules put it: one spot for each piece. A lower `count` takes the first spots."""
    example: Spots = ()
    """Where to draw it as an example, when there is no seed or no distance to place it by."""

    @model_validator(mode="after")
    def _one_shape_and_one_way_to_place(self) -> Self:
        if self.size and (self.width or self.depth):
            raise ValueError("Give a round piece a size, or an oblong one a width and depth.")
        if self.depth and not self.width:
            raise ValueError("A piece with a depth needs a width too.")
        if self.is_stretch and (not self.width or self.depth or (self.edge and self.facing)):
            raise ValueError("A stretch of edge has a width, and either 'edge' or 'facing'.")
        if self.at and (self.example or self.keep or self.per != "battle"):
            raise ValueError("'at' fixes a piece on each spot: drop per, keep and example.")
        if not self.suggest and (self.at or self.example):
            raise ValueError("With suggest: no, a piece has no spot: drop at and example.")
        if self.by and self.per == "battle":
            raise ValueError("'by' is for pieces that have per: player.")
        if self.role and self.per != "battle":
            raise ValueError("Give a piece a role or per: player, but not both.")
        return self

    @property
    def is_stretch(self) -> bool:
        return bool(self.edge or self.facing)

    @property
    def targets(self) -> set[str]:
        """All that its distances are measured from."""
        return {target for kept in self.keep.items() for target in targets_of(*kept)}

    @property
    def stays_on_its_spots(self) -> bool:
        """No seed moves it."""
        return bool(self.at or (self.example and not self.keep and not self.is_stretch))


def targets_of(key: str, distance: Distance) -> tuple[str, ...]:
    return distance.targets or (key,)
