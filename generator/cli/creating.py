"""Writes files that an author will go on to edit, and so never writes over one."""

from os.path import lexists
from pathlib import Path

import click

from ..model.findings import Finding, InputError, Place
from ..render.files import writing_to
from .report import shown_path


def create(path: Path, content: str | bytes) -> None:
    if lexists(path):
        message = "This file is here already, and has been left as it is."
        raise InputError(Finding(Place(path), "file", message, "Choose another name."))
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        stream = path.open("xb")
        try:
            with stream:
                stream.write(content.encode() if isinstance(content, str) else content)
        except BaseException:
            # Half a file would keep the command from being tried again.
            path.unlink()
            raise
    click.echo(f"Made {shown_path(path)}")
