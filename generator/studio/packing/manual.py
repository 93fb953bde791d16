"""The manual as pages of the studio, for authors who have no other copy of it."""

import re
from collections.abc import Callable

from markdown import markdown
from markupsafe import Markup

from .engine import ROOT


def manual_pages(page: Callable[..., bytes]) -> dict[str, bytes]:
    """`page` makes one from its `title`, its `body` and the `titles` of all, by address."""
    texts = {file.stem: file.read_text(encoding="utf-8") for file in ROOT.glob("docs/*.md")}
    # The README lists them in the order for reading.
    listed = re.findall(
        r"\(docs/([\w-]+)\.md\)",
        (ROOT / "README.md").read_text("utf-8").partition("## The manual")[2],
    )
    titles = {
        f"{name}.html": texts[name].partition("\n")[0].strip("# ").replace("`", "")
        for name in listed
    }
    pages = {}
    for name in listed:
        html = markdown(texts[name], extensions=["fenced_code", "tables", "toc"])
        html = re.sub(r'href="([\w-]+)\.md', r'href="\1.html', html)
        # The rest of the repository is not published with it.
        body = Markup(re.sub(r'(?s)<a href="\.\./[^>]*>(.*?)</a>', r"\1", html))
        pages[f"manual/{name}.html"] = page(title=titles[f"{name}.html"], body=body, titles=titles)
    return pages
