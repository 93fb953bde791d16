"""A new scenario's first file, and its pictures."""

from pathlib import Path

from ..exchange.read.formats import read_file
from ..exchange.read.imported import title_from_name
from ..exchange.starter import scenario_text, variant_text
from ..load.pictures.prepare import prepare
from ..load.pictures.prepared import PictureError
from ..model.findings import InputError, Place
from ..render.files import write_file
from .request import Request
from .yaml_edit import set_keys


def from_recipe(request: Request, file: str, title: str, recipe: str, game: str = "") -> str:
    write_file(request.folder / file, scenario_text(title, recipe or None))
    if game:
        set_keys(request.folder / file, {"game": game})
    return file


def from_base(request: Request, file: str, title: str, base: str) -> str:
    write_file(request.folder / file, variant_text(title, base))
    return file


def from_notes(request: Request, file: str, notes: str) -> str:
    """Pictures that were dropped with the notes are beside them, under notes/."""
    source = request.folder / notes
    # As if it were saved in a folder apart, so that the pictures are copied for it.
    draft = read_file(source, None, request.folder / "apart" / file)
    request.findings += draft.notes
    for dropped in list(source.parent.iterdir()):
        dropped.unlink()
    write_file(request.folder / file, draft.yaml())
    for name, content in draft.pictures.items():
        write_file(request.folder / name, content)
    return file


def add_picture(request: Request, dropped: str, beside: str) -> str:
    """Keeps its pixels alone, and gives the Markdown that shows it."""
    source = request.folder / dropped
    try:
        picture = prepare(source)
    except PictureError as error:
        raise InputError(error.finding(Place(source), source.name)) from None
    source.unlink()
    folder, stem = (request.folder / beside).parent, Path(dropped).stem
    suffix = picture.format.replace("jpeg", "jpg")
    names = (f"{stem}{f'-{n}' * (n > 1)}.{suffix}" for n in range(1, 10_000))
    name = next(one for one in names if not (folder / one).exists())
    write_file(folder / name, picture.content)
    return f"![{title_from_name(stem)}]({name})"
