"""The Homebrewery's layout: its styles, page breaks and {{blocks}}."""

import re
from html import escape

from ..source import SourceText

_SIGNS = r"^```metadata *$|^\\(?:page|column)(?:break)?\b|^ *\{\{[\w,:#%.\"()=-]+ *$"
# Classes and styles, such as note,wide,color:"dark red".
_TAGS = r'(?:[\w,:#%.()=+/-]|"[^"\n]*")*'
_FURNITURE = r"(?:pageNumber|footnote|watermark|watercolor\w*|imageMask\w*|toc|logo|banner)\b"
_SIDEBARS = {"note", "descriptive", "quote"}


def rewrite(source: SourceText) -> None:
    if not source.has(_SIGNS):
        return
    source.rewrite(r"\A\s*```metadata *\n((?s:.*?))^```", r"---\n\1---")
    source.skip(r"^```(?:css|snippets) *\n(?s:.*?)^```", "The Homebrewery's styling")
    source.skip(r"^\\(?:page|column)(?:break)?\b.*", "A break in the layout")
    source.skip(rf"\{{\{{{_FURNITURE}(?s:.*?)\}}\}}", "The page's furniture")
    source.skip(rf"""<div class=['"]{_FURNITURE}[^<>]*>(?s:.*?)</div>""", "The page's furniture")
    source.rewrite(r"^:+ *$", "")
    source.rewrite(r"^(.*?\S) *:: *(.*)", lambda found, _: f"{found[1]} {found[2]}  ")
    source.rewrite(rf"(?<![{{\\$])\{{(?=[^{{}}\n]*:){_TAGS}\}}(?!\}})|^\{{\w[\w,]*\}} *$", "")
    _blocks(source)
    # From the inside out.
    for _ in range(5):
        source.rewrite(
            rf"\{{\{{({_TAGS})(?: +([^{{}}]*?))? *\}}\}}", lambda a, n: _span(source, a, n)
        )


def _classes(tags: str) -> str:
    styles = "; ".join(tag for tag in tags.split(",") if ":" in tag)
    return f'class="{escape(tags.replace(",", " "))}" style="{escape(styles)}"'


def _blocks(source: SourceText) -> None:
    opened: list[set[str]] = []

    def line(found: re.Match[str], number: int) -> str:
        if found["heading"]:
            # A sidebar ends, so its heading must not head the text that follows it.
            is_aside = any(tags & _SIDEBARS for tags in opened)
            return f"\n<b>{found['heading']}</b>\n" if is_aside else found[0]
        if found["tags"] is None:
            return "\n</div>\n" if opened and opened.pop() else found[0]
        opened.append({"", *found["tags"].split(",")})
        source.draft.skipped(
            number, f"The look of '{found[0].strip()}' is left out; its text is kept."
        )
        return f'\n<div {_classes(found["tags"])} data-line="{number}">\n'

    source.rewrite(rf"^ *(?:\{{\{{(?P<tags>{_TAGS})|\}}\}}|#{{1,6}} (?P<heading>.+)) *$", line)


def _span(source: SourceText, found: re.Match[str], line: int) -> str:
    kept = "; its words are kept" * bool(found[2])
    source.draft.skipped(line, f"The look of '{{{{{found[1]}' is left out{kept}.")
    return f"<span {_classes(found[1])}>{found[2]}</span>" if found[2] else ""
