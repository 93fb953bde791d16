"""The package in an editable install. A wheel has generator/, templates/ and content/ inside it."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[3]
__path__ = [str(_ROOT / "generator"), str(_ROOT)]
