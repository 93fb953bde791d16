"""The pictures on pieces, each drawn to fit a circle of radius 10 about the origin."""

import re
from typing import get_args

from ...model.piece import Icon, Piece

GLYPHS: dict[str, str] = {
    "marker": "",
    "objective": "M0-8L2-2.6 7.6-2.5 3.2 1 4.7 6.5 0 3.3-4.7 6.5-3.2 1-7.6-2.5-2-2.6Z",
    "crate": "M-5.6-5.6H5.6V5.6H-5.6ZM-3-4H3L0-1ZM-3 4H3L0 1ZM-4-3V3L-1 0ZM4-3V3L1 0Z",
    "model": "M-3-4C-3-8 3-8 3-4S-3 0-3-4ZM-5.6 5.6C-5.6-2 5.6-2 5.6 5.6Z",
    "trap": "M0-8L7 4.6H-7ZM-1-3.6H1L.7 1H-.7ZM-.9 1.9H.9V3.6H-.9Z",
    "door": "M-4.4 6.4V-2C-4.4-8.6 4.4-8.6 4.4-2V6.4ZM1 0H3V2H1Z",
    "building": "M0-7.6L7.4-.6H5V5.8H1.5V1H-1.5V5.8H-5V-.6H-7.4Z",
    "flag": "M-4.4-6.6H-2.8L7-2.6-2.8 1.4V7H-4.4Z",
    "creature": "M-6-6L-2-3.6H2L6-6 5.6 1.6 0 7.6-5.6 1.6ZM-4-1L-1 .6-3.2 2ZM4-1L1 .6 3.2 2Z",
    "skull": "M-3.2 6.6V3.4C-12-10 12-10 3.2 3.4V6.6ZM-3.8-2H-.9V1H-3.2ZM3.8-2H.9V1H3.2Z",
    "gun": "M-5.6 5.8L-3.6 2C-7-4-1-6 1-3.6L6.2-6 7.2-3.6 2.4-1.2 1.6 2 3.6 5.8Z",
    "vehicle": "M-7-4.6H2V-2.6H5L7.4.4V3H5.6V5.4H2.4V3H-2.4V5.4H-5.6V3H-7Z",
    "plant": "M-3 6L-7.4-2.6-2.2 2-3.6-6.6-.2 0 2-7.8 2.2 1.6 7.4-3.4 3 6Z",
    "water": "M-7-3Q-3.5-7 0-4T7-5V-2Q3.5 2 0-1T-7 0ZM-7 2Q-3.5-2 0 1T7 0V3Q3.5 7 0 4T-7 5Z",
}


def icon_of(key: str, piece: Piece, model_noun: str) -> str:
    """By default the one that its name mentions; else a star for a point, or a plain disc."""
    named = {name: name for name in get_args(Icon)} | {model_noun.lower(): "model"}
    words = reversed(re.findall(r"[^\W_]+", f"{key} {piece.label}".lower()))
    plain = "marker" if piece.size or piece.width else "objective"
    return piece.icon or next((named[word] for word in words if word in named), plain)
