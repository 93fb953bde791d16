"""The board, and what is placed on it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .base import NO_TEXT, Flag, Id, Keyword, Model, Plain, Text
from .entry import Conditional
from .lengths import Length
from .piece import Piece
from .zone import Edge, Zone


class Size(Conditional):
    """One size that the board can have."""

    shorthand = "width"

    width: Length
    """From west to east."""
    depth: Length | None = None
    """From north to south; the same as the width by default."""
    tiles: Flag = False
    """The width and depth count the game's tiles, and the map shows them."""
    grid: Annotated[Literal["squares", "quadrants"], Keyword] | None = None
    """Divides a board that has no tiles into tile-sized `squares` or numbered `quadrants`."""
    text: Text = NO_TEXT
    """The size in your own words, where the rules leave a choice. The map is then an example."""

    @model_validator(mode="after")
    def _one_grid(self) -> Self:
        if self.tiles and self.grid == "squares":
            raise ValueError("Tiles are drawn as squares already. Leave out the grid.")
        return self


class Board(Model):
    """The board's size, zones and pieces."""

    sizes: dict[Id, Size] = Field(min_length=1)
    """The board has the first size whose `if` holds."""
    edges: dict[Annotated[Edge, Keyword], Plain] = {}
    """Names for the edges, such as `north: The sea`."""
    zones: dict[Id, Zone] = Field({}, max_length=20)
    """The areas that the rules mark out, drawn in order."""
    pieces: dict[Id, Piece] = Field({}, max_length=20)
    """What is placed on the board, in order."""

    @property
    def left_to_players(self) -> set[str]:
        """The pieces for which no position is suggested."""
        left: set[str] = set()
        for key, piece in self.pieces.items():
            if not piece.suggest or left & {piece.facing, *piece.targets}:
                left.add(key)
        return left
