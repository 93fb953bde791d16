"""The board, and what is placed on it."""

from generator.model.base import Model


class Board(Model):
    """The board's size, zones and pieces."""
