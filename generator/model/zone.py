"""Places on the board: spots, and the zones that the rules mark out."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from ..dice.parse import fold_name
from .base import Flag, Id, Keyword, Model, OneOrMore, Plain, Whole
from .entry import Conditional
from .lengths import Length
from .paths import keys_of

CORNERS = ("north_west", "north_east", "south_east", "south_west")


def _compass(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    word = fold_name(given)
    return next((corner for corner in CORNERS if word == corner.replace("_", "")), word)


Edge = Literal["north", "east", "south", "west"]
Corner = Literal["north_west", "north_east", "south_east", "south_west"]
Colour = Literal["red", "blue", "green", "violet", "teal", "gold", "brown", "grey"]
Compass = BeforeValidator(_compass)

# For each shape, the keys that it needs and the keys that it may have.
_KEYS = {
    "band": (("edge", "depth"), ("width",)),
    "half": (("edge",), ("gap",)),
    "rectangle": (("width",), ("depth", "at", "rotate")),
    "line": (("from", "to", "width"), ()),
    "circle": (("radius",), ("at",)),
    "ring": (("inner", "radius"), ("at",)),
    "arc": (("corner", "radius"), ("inner",)),
    "quarter": (("corner",), ("width", "depth")),
    "triangle": (("corner",), ("gap", "width", "depth")),
    "around": (("piece", "radius"), ("inner", "first_only")),
}


class Spot(Model):
    """A point: start from a landmark, then go so far in each direction."""

    shorthand = "from"

    start: Annotated[Literal["centre", Edge, Corner], Compass] = Field("centre", alias="from")
    """The centre, a corner such as `north_west`, or the middle of an edge."""
    north: Length | None = None
    """How far to go north."""
    east: Length | None = None
    """How far to go east."""
    south: Length | None = None
    """How far to go south."""
    west: Length | None = None
    """How far to go west."""


Spots = Annotated[
    tuple[Spot, ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str | dict) else given),
]


class Zone(Conditional):
    """A tinted and named area of the map."""

    label: Plain = ""
    """What it is for, in few enough words to be written in it. By default, its id."""
    colour: Annotated[Colour, Keyword] | None = None
    """Its tint where maps are in colour. By default, a side's zone has that side's."""
    shape: Annotated[
        Literal[
            "band",
            "half",
            "rectangle",
            "circle",
            "ring",
            "arc",
            "quarter",
            "triangle",
            "around",
            "line",
        ],
        Keyword,
    ]
    """Its outline, which decides the other keys that it takes."""
    edge: Annotated[tuple[Id, ...], OneOrMore] = ()
    """The edges that a band or half lies along: by name, `every`, `own`, `rival` or a side."""
    corner: Annotated[tuple[Annotated[Id, Compass], ...], OneOrMore] = ()
    """The corners that an arc, quarter or triangle lies in, named as edges are."""
    start: Spot | None = Field(None, alias="from")
    """Where a line begins."""
    end: Spot | None = Field(None, alias="to")
    """Where it ends."""
    rotate: Annotated[Whole, Field(ge=-360, le=360)] = 0
    """Turns a rectangle clockwise, in degrees."""
    at: Spot | None = None
    """The middle of a rectangle, circle or ring; the board's centre by default."""
    width: Length | None = None
    """West to east. For a band that stops short, its length; for a line, its breadth."""
    depth: Length | None = None
    """North to south; the same as the width by default. For a band, how far it reaches in."""
    radius: Length | None = None
    """How far a circle, ring, arc or `around` reaches."""
    inner: Length | None = None
    """How far out a ring, arc or `around` begins."""
    gap: Length | None = None
    """How far a half stays back from the middle line, or a triangle from the diagonal."""
    piece: Id | None = None
    """The piece that an `around` zone is measured from."""
    first_only: Flag = False
    """Draw an `around` zone for the first of those pieces alone."""

    @model_validator(mode="after")
    def _keys_suit_the_shape(self) -> Self:
        needed, allowed = _KEYS[self.shape]
        given = {key for name, key in keys_of(Zone).items() if getattr(self, name)}
        for key in needed:
            if key not in given:
                raise ValueError(f"The shape '{self.shape}' needs {' and '.join(needed)}.")
        for key in dict.fromkeys(key for keys in _KEYS.values() for key in keys[0] + keys[1]):
            if key in given and key not in needed + allowed:
                keys = ", ".join(needed + allowed)
                raise ValueError(f"The shape '{self.shape}' has no '{key}'. It takes {keys}.")
        if self.gap and (self.width or self.depth):
            raise ValueError("Give a triangle either a gap, or a width and depth.")
        return self

    @property
    def sides(self) -> list[str]:
        """Those of its edges or corners that are named by whose they are."""
        fixed = ("every", *get_args(Edge), *CORNERS)
        return [one for one in (*self.edge, *self.corner) if one not in fixed]
