"""Builds the studio. `scripts/studio` runs it."""
