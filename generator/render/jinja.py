"""The template environment, in which an author's text is only ever a value."""

import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    StrictUndefined,
    TemplateSyntaxError,
)

from ..folders import TEMPLATES
from ..load.text_file import read_text
from ..model.findings import Finding, InputError, Place

# Pairs of one of our templates, such as print/card.html.j2, and the author's file to use instead.
Overrides = tuple[tuple[str, Path], ...]


def print_templates() -> dict[str, str]:
    """The templates that an author can replace, by short name."""
    files = sorted((TEMPLATES / "print").glob("*.html.j2"))
    return {file.name.removesuffix(".html.j2"): f"print/{file.name}" for file in files}


@lru_cache(maxsize=4)
def environment(overrides: Overrides = ()) -> Environment:
    own = dict(overrides)

    def authors(name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if name not in own:
            return None
        source = read_text(own[name])
        return source, str(own[name]), lambda: source == read_text(own[name])

    return Environment(
        loader=ChoiceLoader([FunctionLoader(authors), FileSystemLoader(TEMPLATES)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, overrides: Overrides = (), /, **context: object) -> str:
    try:
        return environment(overrides).get_template(template).render(context)
    except InputError:
        raise
    except Exception as error:
        own = {file.resolve() for _, file in overrides}
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if Path(frame.filename).resolve() in own:
                cause = error.message if isinstance(error, TemplateSyntaxError) else error
                place = Place(Path(frame.filename), frame.lineno or 1)
                message = f"This template cannot be used: {cause}"
                raise InputError(Finding(place, "template", message)) from None
        raise
