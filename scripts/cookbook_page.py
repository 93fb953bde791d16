"""Writes docs/cookbook.md from the recipes themselves: python scripts/cookbook_page.py"""

from pathlib import Path

from skirmishpress.exchange.starter import recipes

PAGE = Path(__file__).resolve().parent.parent / "docs" / "cookbook.md"

_OPENING = """\
# Cookbook

Each recipe is a whole scenario. Start from one, or copy the part that you need:

```sh
skirmishpress new ambush --from doubles
```

[format.md](format.md) explains the keys. This page is made by `python scripts/cookbook_page.py`.
"""


def page() -> str:
    parts = [_OPENING]
    for name, file in recipes().items():
        comment, _, text = file.read_text(encoding="utf-8").partition("\n")
        parts.append(f"## `{name}`\n\n{comment.removeprefix('# ')}\n\n```yaml\n{text}```\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
