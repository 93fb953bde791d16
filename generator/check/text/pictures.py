"""Pictures and a game's stylesheet must be there, and each picture must print as it looks."""

from pathlib import Path

from ...load.pictures.prepared import PictureError
from ...load.text_file import is_there, missing_hint
from ...model.base import Prose
from ...model.entry import Image
from ...model.findings import Finding, Place
from ...model.references import PICTURE, picture_file
from ..context import CheckContext


def check(context: CheckContext) -> None:
    loaded, style = context.loaded, context.loaded.game.style
    for path, image in context.every(Image):
        _check_picture(context, context.at((*path, "file"), word=image.file.name), image.file)
    for path, text in context.every(Prose):
        for found in PICTURE.finditer(text):
            if found["file"]:
                place = context.at(path, word=found["file"])
                try:
                    _check_picture(context, place, picture_file(text, found))
                except ValueError as error:
                    context.add(Finding(place, "value", str(error)))
    if style.logo:
        _check_picture(context, loaded.game_places.at(("style", "logo")), style.logo)
    sheets = {"stylesheet": style.stylesheet, "colour": style.colour, "site": style.site}
    for key, sheet in sheets.items():
        if sheet and not is_there(sheet):
            place, message = loaded.game_places.at(("style", key)), f"'{sheet.name}' is not there."
            context.add(Finding(place, "missing-file", message, missing_hint(sheet)))


def _check_picture(context: CheckContext, place: Place, file: Path) -> None:
    # Only a scenario with pictures pays for this.
    from ...load.pictures.prepare import prepare

    try:
        prepare(file)
    except PictureError as error:
        context.add(error.finding(place, file.name))
