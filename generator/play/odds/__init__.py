"""Exact odds of a scenario's rolls, through dependent and repeated ones."""

from generator.play.odds.rows import row_chances

__all__ = ["row_chances"]
