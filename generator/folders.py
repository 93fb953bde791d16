"""Where the bundled templates and content are, in a checkout and in an installed wheel alike."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"
