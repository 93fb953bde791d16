import shutil
from dataclasses import replace

import pytest
from PIL import Image

from skirmishpress.folders import TEMPLATES
from skirmishpress.render.pdf import record
from skirmishpress.render.pdf.document import Part
from tests.render.pdf.support import document, run

FONTS = TEMPLATES / "fonts"
CSS = """@import "more.css"; @font-face { font-family: Own; src: url(own.ttf) }
    p { font-family: Own; background: url(paper.png) }"""


@pytest.fixture
def built(tmp_path):
    made = document(tmp_path, ["<p>Text"], css=CSS, cover=lambda sheets: Part(f"Cover {sheets}"))
    styles = made.folders[0]
    (styles / "more.css").write_text("p { color: black }")
    Image.new("L", (4, 4), 250).save(styles / "paper.png")
    shutil.copy(FONTS / "SourceSans3-Regular.ttf", styles / "own.ttf")
    assert len(run(made).written) == 2
    return made


def pdf_of(made):
    return made.stem.with_suffix(".pdf")


def test_nothing_changed_is_nothing_written(built):
    before = pdf_of(built).stat()
    published = run(built)
    assert (published.written, len(published.unchanged)) == ([], 2)
    assert pdf_of(built).stat().st_mtime_ns == before.st_mtime_ns


@pytest.mark.parametrize(
    "change",
    [
        {"parts": lambda: [Part("<p>Other")]},
        {"cover": lambda sheets: Part(f"Other cover {sheets}")},
        {"cover": None},
        {"title": "Other"},
        {"author": "Other"},
        {"language": "de"},
        {"paper": "letter"},
        {"tagged": False},
        {"duplex": True},
        {"booklet": True},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_changed_document_is_made_again(built, change):
    before = pdf_of(built).read_bytes()
    assert run(replace(built, **change)).unchanged == []
    assert pdf_of(built).read_bytes() != before


@pytest.mark.parametrize(
    "change",
    [
        lambda styles: (styles / "more.css").write_text("p { color: green }"),
        lambda styles: Image.new("L", (4, 4), 240).save(styles / "paper.png"),
        lambda styles: shutil.copy(FONTS / "Oswald-Medium.ttf", styles / "own.ttf"),
    ],
    ids=["imported stylesheet", "image", "font"],
)
def test_a_changed_file_is_noticed(built, change):
    before = pdf_of(built).read_bytes()
    change(built.folders[0])
    run(built)
    assert pdf_of(built).read_bytes() != before


@pytest.mark.parametrize("package", ["skirmishpress", "weasyprint"])
def test_a_new_version_makes_everything_again(built, monkeypatch, package):
    version = record.version
    monkeypatch.setattr(record, "version", lambda name: "99" if name == package else version(name))
    monkeypatch.setattr(record, "toolchain", record.toolchain.__wrapped__)
    assert len(run(built).written) == 2


@pytest.mark.parametrize("pattern", ["*/demo.pdf", "*/demo.html", "assets/own-*", "*/*.json"])
@pytest.mark.parametrize("harm", [lambda path: path.write_text("[1]"), lambda path: path.unlink()])
def test_a_harmed_file_is_made_again_with_the_same_bytes(built, pattern, harm):
    (path,) = built.stem.parent.parent.glob(pattern)
    before = path.read_bytes()
    harm(path)
    run(built)
    assert path.read_bytes() == before


def test_html_from_before_a_run_without_it_is_not_taken_as_fresh(built):
    changed = replace(built, parts=lambda: [Part("<p>Other")])
    run(replace(changed, with_html=False))
    run(changed)
    assert "Other" in built.stem.with_suffix(".html").read_text(encoding="utf-8")
