import shutil
from dataclasses import replace
from hashlib import sha256

import pytest
from PIL import Image

from skirmishpress.folders import TEMPLATES
from skirmishpress.render.pdf.cache import inputs
from skirmishpress.render.pdf.cache.records import BuildCache
from skirmishpress.render.pdf.document import Part
from tests.render.pdf.support import document, run

FONTS = TEMPLATES / "fonts"
CSS = """@import "more.css"; @font-face { font-family: Own; src: url(own.ttf) }
    p { font-family: Own; background: url(paper.png) }"""


@pytest.fixture
def built(tmp_path):
    made = document(tmp_path, ["<p>Text"], css=CSS)
    styles = made.folders[0]
    (styles / "more.css").write_text("p { color: black }")
    Image.new("L", (4, 4), 250).save(styles / "paper.png")
    shutil.copy(FONTS / "SourceSans3-Regular.ttf", styles / "own.ttf")
    assert len(run(made).written) == 2
    return made


def pdf_of(made):
    return made.stem.with_suffix(".pdf")


def is_laid_out(made):
    asked = []
    run(replace(made, parts=lambda: asked.append(True) or made.parts()))
    return bool(asked)


def test_nothing_changed_is_nothing_laid_out(built):
    assert not is_laid_out(built)
    assert len(run(built).unchanged) == 2


def test_a_file_that_comes_out_the_same_is_left_alone(built):
    before, changed = pdf_of(built).stat(), replace(built, inputs=("Other",))
    assert run(changed).written == []
    assert pdf_of(built).stat().st_mtime_ns == before.st_mtime_ns
    assert not is_laid_out(changed)


def test_each_file_has_a_record_of_how_it_was_written(built):
    cache = BuildCache(built.stem.parent.parent)
    for file in built.files:
        assert cache.record(file).written == sha256(file.read_bytes()).hexdigest()


def test_a_file_saved_while_the_pages_are_made_is_noticed(built, tmp_path):
    (source := tmp_path / "source.txt").write_text("First")

    def parts():
        text = source.read_text()
        source.write_text("Second")
        return [Part(text)]

    made = replace(built, inputs=(source,), parts=parts)
    assert [is_laid_out(made) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    "change",
    [
        {"inputs": ("Other",), "parts": lambda: [Part("<p>Other")]},
        {"title": "Other"},
        {"author": "Other"},
        {"language": "de"},
        {"paper": "letter"},
        {"batch_size": 1},
        {"booklet": True},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_changed_document_is_made_again(built, change):
    before = pdf_of(built).read_bytes()
    assert pdf_of(built) in run(replace(built, **change)).written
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


@pytest.mark.parametrize("new", ["_CODE/new.py", "TEMPLATES/new.j2", "weasyprint-99.dist-info"])
def test_a_new_version_makes_everything_again(built, tmp_path, monkeypatch, new):
    for name in ("_CODE", "TEMPLATES"):
        (tmp_path / name).mkdir()
        monkeypatch.setattr(inputs, name, tmp_path / name)
    monkeypatch.syspath_prepend(tmp_path)
    run(built)
    (tmp_path / new).touch()
    assert is_laid_out(built)


@pytest.mark.parametrize("harm", ["[1]", '{"inputs": 1}', "{"])
def test_a_harmed_record_counts_for_nothing(built, harm):
    for path in built.stem.parent.parent.glob(".made-from/*"):
        path.write_text(harm)
    assert [is_laid_out(built) for _ in range(2)] == [True, False]


@pytest.mark.parametrize("pattern", ["*/demo.pdf", "*/demo.html", "assets/own-*"])
def test_a_deleted_file_is_made_again_with_the_same_bytes(built, pattern):
    (path,) = built.stem.parent.parent.glob(pattern)
    before = path.read_bytes()
    path.unlink()
    run(built)
    assert path.read_bytes() == before


def test_html_from_before_a_run_without_it_is_not_taken_as_fresh(built):
    changed = replace(built, inputs=("Other",), parts=lambda: [Part("<p>Other")])
    run(replace(changed, with_html=False))
    run(changed)
    assert "Other" in built.stem.with_suffix(".html").read_text(encoding="utf-8")
