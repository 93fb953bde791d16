"""A board that cannot be drawn, or pieces that cannot be placed, in some setup."""
