"""A command replaces only a file that it wrote, for the same source, that nobody has changed."""

import json
import subprocess
import sys
from hashlib import sha256

import pytest

from skirmishpress.render.ownership import MANIFEST, save, save_folder
from skirmishpress.render.pdf.job import PangoMissingError
from tests.command import invoke, run
from tests.drafts import write
from tests.paper import text

DUEL = "title: {}\nrules: {{aim: Win.}}\ntables: {{fate: {{roll: D2, rows: {{1: A., 2: {}.}}}}}}"
NIGHT = "seed: s\nrule_sheets: no\ntables: [{scenario: duel.yaml, players: [A, B]}]"
VERBS = {
    "build": (["duel.yaml"], "handouts/duel/worksheet.pdf", "handouts/duel/worksheet (2).pdf"),
    "setup": (["duel.yaml", "--seed", "s"], "setups/duel.html", "setups/duel (2).html"),
    "night": (["eve.yaml"], "nights/eve.pdf", "nights/eve (2).pdf"),
    "book": (["duel.yaml"], "book.pdf", "book (2).pdf"),
    "export": (["duel.yaml", "--to", "csv"], "exports/duel/fate.csv", "exports/duel (2)/fate.csv"),
    "site": (["duel.yaml"], "site/index.html", "site (2)/index.html"),
}


@pytest.fixture
def make(tmp_path, monkeypatch):
    def made(verb, title, folder="x"):
        write(tmp_path / folder, DUEL.format(title, title), "duel.yaml")
        write(tmp_path / folder, NIGHT, "eve.yaml")
        monkeypatch.chdir(tmp_path / folder)
        return invoke(verb, *VERBS[verb][0], "--out", tmp_path / "out")

    return made


def words(file):
    return (text(file) if file.suffix == ".pdf" else file.read_text("utf-8")).lower()


@pytest.mark.parametrize("verb", VERBS)
def test_an_edited_file_is_kept_and_the_new_one_is_numbered(tmp_path, make, verb):
    usual, numbered = (tmp_path / "out" / path for path in VERBS[verb][1:])
    make(verb, "Alpha")
    assert "Kept" not in make(verb, "Bravo").stderr
    assert "bravo" in words(usual)
    usual.write_bytes(edited := usual.read_bytes() + b"\n% filled in")
    for title in ("Charlie", "Delta", "Delta"):
        result = make(verb, title)
        assert f"Kept {usual}, which has been changed" in result.stderr
        assert result.exit_code == (verb == "site")
        assert usual.read_bytes() == edited
        assert title.lower() in words(numbered)


@pytest.mark.parametrize("verb", [verb for verb in VERBS if verb != "site"])
def test_the_output_of_another_file_of_the_same_name_is_kept(tmp_path, make, verb):
    usual, numbered = (tmp_path / "out" / path for path in VERBS[verb][1:])
    make(verb, "Alpha")
    assert "was made from another file" in make(verb, "Bravo", "y").stderr
    assert "alpha" in words(usual)
    assert "bravo" in words(numbered)


def test_a_users_own_file_is_kept(tmp_path, make):
    own = write(tmp_path / "out", "My thesis", "book.pdf")
    assert "book (2).pdf" in make("book", "Alpha").stdout
    assert own.read_text() == "My thesis"


def test_a_project_that_moves_whole_still_owns_its_output(tmp_path):
    def saved(home, content):
        return save(home / "out/a", {".txt": content}, [home / "a.yaml"], home / "out")

    saved(tmp_path / "old", b"1")
    assert saved((tmp_path / "old").rename(tmp_path / "new"), b"2").kept == []


def test_a_book_that_gains_a_scenario_is_the_same_book(tmp_path):
    save(tmp_path / "book", {".pdf": b"1"}, ["a"], tmp_path)
    assert save(tmp_path / "book", {".pdf": b"2"}, ["a", "b"], tmp_path).kept == []


@pytest.mark.parametrize("is_edited", [False, True])
def test_what_the_first_release_wrote_is_replaced_unless_edited(tmp_path, make, is_edited):
    out = tmp_path / "out"
    files = [write(out, f"Old {ending}", f"book.{ending}") for ending in ("pdf", "html")]
    written = sha256(b"".join(sha256(file.read_bytes()).digest() for file in files)).hexdigest()
    name = sha256(b"'book'").hexdigest()[:16]
    write(out, json.dumps(["key", [], "cover", written]), f".made-from/{name}.json")
    files[0].write_text("Old pdf" + "!" * is_edited)
    make("book", "Alpha")
    assert files[0].read_bytes().startswith(b"Old") == is_edited == (out / "book (2).pdf").exists()


def test_a_site_of_the_first_release_is_replaced(tmp_path):
    write(tmp_path, "old", "index.html")
    write(tmp_path, json.dumps({"files": {"index.html": [sha256(b"old").hexdigest()]}}), MANIFEST)
    assert save_folder(tmp_path, {"index.html": b"new"}, ["s"]).written == [tmp_path / "index.html"]


def test_only_files_that_we_wrote_are_deleted(tmp_path):
    save_folder(tmp_path, {"a/one.html": b"1", "a/two.html": b"2", "b/deep/three.html": b"3"}, "s")
    write(tmp_path, "mine", "a/notes.txt")
    write(tmp_path, "edited", "a/two.html")
    assert save_folder(tmp_path, {"index.html": b"new"}, "s").spared == [tmp_path / "a/two.html"]
    left = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*")}
    assert left == {MANIFEST, "index.html", "a", "a/notes.txt", "a/two.html"}


def test_a_list_of_files_that_leads_out_of_the_folder_deletes_nothing(tmp_path):
    outside, digests = write(tmp_path, "same", "a.txt"), [sha256(b"same").hexdigest()]
    listed = {"files": {"../a.txt": digests, str(outside): digests}}
    write(tmp_path / "site", json.dumps(listed), MANIFEST)
    save_folder(tmp_path / "site", {"index.html": b""}, ["s"])
    assert outside.exists()


def test_without_pango_an_old_pdf_keeps_its_own_html(tmp_path, make, monkeypatch):
    def no_pango(_job):
        raise PangoMissingError("cannot load library 'pango'")

    make("book", "Alpha")
    monkeypatch.setattr("skirmishpress.render.pdf.workers.pool.run_job", no_pango)
    result = make("book", "Bravo")
    assert result.exit_code == 1
    assert "cannot load library 'pango'" in result.stderr
    assert "alpha" in words(tmp_path / "out/book.html")
    assert "bravo" in words(tmp_path / "out/book (2).html")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit the size of files.")
def test_new_can_be_tried_again_after_a_full_disk(tmp_path):
    code = """import resource, sys
from skirmishpress.cli.main import main
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
main(["new", sys.argv[1]])"""
    full = subprocess.run([sys.executable, "-c", code, tmp_path / "raid"], capture_output=True)
    assert b"Could not write" in full.stderr
    run("new", tmp_path / "raid")
