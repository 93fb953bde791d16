"""From documents to finished files."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.render.files import write_file
from generator.render.pdf.document import Document
from generator.render.pdf.job import Job, Settings
from generator.render.pdf.webpage import document_stylesheet, standalone_html


@dataclass
class Published:
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    pango_missing: bool = False


def publish(
    documents: Sequence[Document], out: Path, on_progress: Callable[[int, int], None]
) -> Published:
    from generator.render.pdf.press import print_job

    published = Published()
    for done, d in enumerate(documents, 1):
        sheet = document_stylesheet(d)
        settings = Settings(
            d.title, d.author, d.language, d.paper, sheet, d.tagged, d.duplex, d.booklet
        )
        files: dict[str, str | bytes] = {
            "pdf": print_job(Job(settings, tuple(d.parts())), d.cover).pdf
        }
        if d.with_html:
            files["html"] = standalone_html(d, os.path.relpath(out / "assets", d.stem.parent) + "/")
            for name, source in sheet.assets.items():
                write_file(out / "assets" / name, source.read_bytes())
        for suffix, content in files.items():
            published.written.append(Path(f"{d.stem}.{suffix}"))
            write_file(published.written[-1], content)
        on_progress(done, len(documents))
    return published
