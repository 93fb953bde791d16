"""A dash before each of several numbers could be a bullet or a minus; only the author knows."""

from ...model.base import Prose
from ...model.outline import lists_in, outline
from ..context import CheckContext


def check(context: CheckContext) -> None:
    for path, text in context.every(Prose):
        for listed in lists_in(outline(text)) if text.count("- ") > 1 else ():
            if listed.could_be_minuses:
                first = listed.items[0].first_line
                message = f"The dashes from '- {first[:30]}' on print as bullets, not as minuses."
                hint = "For a minus, leave out the space: -1. For a bullet, write * for each dash."
                context.warn(context.at(path, word=f"- {first}"), "dash", message, hint)
