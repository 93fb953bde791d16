"""`serve`: a live preview of the handouts and the site."""

import errno
from contextlib import closing, suppress
from pathlib import Path

import click

from ..render.print_options import PrintOptions
from . import options, pinning
from .preview.output import PreviewMaker
from .preview.pages import Preview
from .preview.server import PreviewServer
from .printing import print_options

_USUAL_PORT = 8000
_ANY_PORT = 0


@click.command("serve")
@options.scenarios
@click.option(
    "--port",
    type=options.WholeNumber(0, 65535),
    metavar="N",
    help=f"By default {_USUAL_PORT}, or any free one if that is taken.",
)
@click.option("--open", "opens", is_flag=True, help="Open the preview in your browser.")
@options.players
@pinning.battlefield
@options.seed
@print_options
def command(
    names: tuple[str, ...],
    port: int | None,
    opens: bool,
    players: int | None,
    battlefield: str | None,
    seed: str | None,
    out: Path,
    printing: PrintOptions,
) -> None:
    """Show the handouts and the site in your browser, and again whenever you save.

    Only this computer can see them. Faults are shown in the page, over the last good version.
    """
    output = PreviewMaker(out / ".preview", printing, players, battlefield, seed)
    with closing(Preview(names, output)) as preview, _server(preview, port) as server:
        click.echo(f"Previewing at {server.url} (Ctrl-C stops it)")
        if opens:
            click.launch(server.url)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _server(preview: Preview, port: int | None) -> PreviewServer:
    try:
        return PreviewServer(preview, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _server(preview, _ANY_PORT)
        message = f"Port {port or _USUAL_PORT} cannot be used: {error.strerror}."
        raise click.ClickException(f"{message} Choose another with --port.") from None
