"""What every verb that prints pages shares: its options, its progress and its closing words."""

import functools
import sys
from collections.abc import Callable, Iterable, Sequence
from os.path import commonpath
from pathlib import Path
from typing import Any

import click

from ..render.files import OutputError
from ..render.jinja import Overrides, print_templates
from ..render.links import site_address
from ..render.pdf.document import CardLayout, Document
from ..render.pdf.publish import Published, publish
from ..render.print_options import THEMES, PrintOptions
from . import options
from .report import show_kept, shown_path

_NO_PANGO = """\
No PDFs were made, because the Pango library could not be loaded. {instead}
To get PDFs, install Pango and run this again:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS           brew install pango
                  and, unless your Python is Homebrew's, set DYLD_FALLBACK_LIBRARY_PATH
                  to its lib folder, such as /opt/homebrew/lib
  Windows         install MSYS2, then run: pacman -S mingw-w64-ucrt-x86_64-pango
                  and set WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\ucrt64\\bin
The system said: {cause}"""

_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


def _address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    try:
        return site_address(url) if url else None
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _overrides(context: click.Context, option: click.Parameter, given: Sequence[str]) -> Overrides:
    ours, pairs = print_templates(), [text.partition("=") for text in given]
    for name, _, file in pairs:
        if name.lower() not in ours or not file:
            raise click.BadParameter(f"Write NAME=FILE, where NAME is one of {', '.join(ours)}.")
    return tuple(
        (ours[name.lower()], Path(str(_FILE.convert(file, option, context))))
        for name, _, file in pairs
    )


def _choice(name: str, *choices: str, help: str) -> Any:
    return click.option(name, type=click.Choice(choices, case_sensitive=False), help=help)


_OPTIONS = (
    options.out,
    _choice("--paper", "a4", "letter", help="A4 by default."),
    options.as_written,
    _choice("--theme", *THEMES, help="Plain, the default, is light on ink."),
    click.option("--large-print", is_flag=True, help="Set everything in larger type."),
    _choice("--card-size", "a5", "a6", help="Half a sheet, the default, or a quarter."),
    _choice(
        "--card-sides",
        "fold",
        "long-edge",
        "short-edge",
        help="Cards fold over by default; for duplex, name the edge that your printer flips on.",
    ),
    click.option("--odds", is_flag=True, help="Print the chance beside each row of a table."),
    click.option("--url", metavar="BASE", callback=_address, help="Your site, for QR codes."),
    click.option("--stylesheet", type=_FILE, help="Your own CSS, applied after ours."),
    click.option(
        "--template",
        "templates",
        metavar="NAME=FILE",
        multiple=True,
        callback=_overrides,
        help="Use your own file in place of one of our templates.",
    ),
)


def print_options(verb: Callable[..., None]) -> Callable[..., None]:
    """Gives a verb `out: Path` and `printing: PrintOptions`."""

    @functools.wraps(verb)
    def run(**given: Any) -> None:
        layout = {"size": given.pop("card_size", None), "sides": given.pop("card_sides", None)}
        chosen = {name: given.pop(name, None) for name in PrintOptions.__dataclass_fields__}
        chosen["cards"] = CardLayout(**{key: value for key, value in layout.items() if value})
        printing = PrintOptions(**{key: value for key, value in chosen.items() if value})
        verb(**given, printing=printing)

    for option in reversed(_OPTIONS):
        run = option(run)
    return run


def without(command: click.Command, *flags: str) -> None:
    """Takes away the print options that mean nothing to a verb."""
    command.params = [option for option in command.params if option.opts[0] not in flags]


def publish_with_progress(documents: Iterable[Document], out: Path) -> Published:
    """A bar on a terminal; elsewhere, a line for each tenth."""
    shown, is_terminal = 0, sys.stderr.isatty()

    def show(done: int, total: int) -> None:
        nonlocal shown
        percent = 100 * done // max(total, 1)
        if is_terminal:
            bar = "█" * (percent // 4)
            click.echo(f"\rPrinting {bar:░<25} {percent}%", err=True, nl=False)
        elif percent // 10 > shown // 10:
            click.echo(f"Printing: {percent}%", err=True)
        shown = percent

    try:
        return publish(documents, out, show)
    finally:
        if shown and is_terminal:
            click.echo("\r\033[K", err=True, nl=False)


def warn_of_no_pango(published: Published, instead: str) -> None:
    click.echo(_NO_PANGO.format(instead=instead, cause=published.pango_missing), err=True)


def print_documents(documents: Iterable[Document], out: Path) -> Published:
    """Publishes with progress shown, and says what was made."""
    published = publish_with_progress(documents, out)
    for saved in published.saved.values():
        show_kept(saved)
    files = [*published.written, *published.unchanged]
    pdfs = [file for file in files if file.suffix == ".pdf"]
    if published.pango_missing:
        click.echo(f"Made {len(files)} HTML files under {shown_path(out)}.")
        warn_of_no_pango(published, "The HTML files print from a browser.")
        if published.outdated:
            names = ", ".join(map(shown_path, published.outdated))
            raise OutputError(f"These are out of date, and the new HTML has a number: {names}")
    elif len(pdfs) == 1:
        click.echo(f"{'Made' if published.written else 'Up to date:'} {shown_path(pdfs[0])}")
    else:
        kept = sum(file in published.unchanged for file in pdfs)
        folder = Path(commonpath(pdfs))
        already = f" ({kept} already up to date)" if kept else ""
        click.echo(f"{len(pdfs)} PDFs are ready in {shown_path(folder)}{already}.")
    return published
