"""Runs the command as a user would, and reads what it printed."""

from pathlib import Path
from textwrap import dedent

import pypdfium2
from click.testing import CliRunner

from generator.cli.main import main


def write(folder, text, name="scenario.yaml"):
    file = Path(folder) / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(dedent(text), encoding="utf-8")
    return file


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def pages(pdf):
    """Each page's text, with its white space folded."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def text(pdf):
    return " ".join(pages(pdf))
