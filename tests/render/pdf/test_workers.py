import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from skirmishpress.render.files import OutputError
from skirmishpress.render.pdf.document import Part
from skirmishpress.render.pdf.job import CHUNK
from skirmishpress.render.pdf.publish import publish
from tests.render.pdf.support import document, first_words, printed, run

SHEETS = [f"Sheet{number}" for number in range(3 * CHUNK)]


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr("skirmishpress.render.pdf.workers.pool.usable_cores", lambda: 2)


def python(code, *arguments):
    return subprocess.run(
        [sys.executable, "-c", code, *arguments],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=True,
    )


def test_workers_give_the_same_bytes_as_one_process(tmp_path, request):
    def build(folder):
        folder.mkdir()
        body = '<h1 id="top">Top</h1><a href="#top">Link</a><input type="text">'
        documents = [document(folder, SHEETS, tagged=False), document(folder, [body], name="one")]
        progress = []

        def on_progress(done, total):
            progress.append((done, total, len(multiprocessing.active_children())))

        files = publish(documents, folder / "out", on_progress).written
        return [file.read_bytes() for file in files], progress

    alone, progress = build(tmp_path / "alone")
    assert progress == [(done, 4, 0) for done in range(5)]
    request.getfixturevalue("pool")
    shared, progress = build(tmp_path / "shared")
    assert progress == [(0, 4, 0), *((done, 4, 2) for done in range(1, 4)), (4, 4, 0)]
    assert shared == alone
    assert first_words(shared[0]) == SHEETS
    assert multiprocessing.active_children() == []


def kill_a_worker():
    multiprocessing.active_children()[0].kill()


def press_ctrl_c():
    for process in multiprocessing.active_children():
        os.kill(process.pid, signal.SIGINT)
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("mishap", "error"), [(kill_a_worker, OutputError), (press_ctrl_c, KeyboardInterrupt)]
)
def test_a_mishap_leaves_the_old_files_and_nothing_else(
    tmp_path, pool, monkeypatch, capfd, mishap, error
):
    pdf = printed(tmp_path, ["Old"])
    before = {path: path.read_bytes() for path in pdf.parent.iterdir()}
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))

    def on_progress(done, total):
        if done == 1:
            mishap()

    with pytest.raises(error):
        publish([document(tmp_path, SHEETS * 3, tagged=False)], tmp_path / "out", on_progress)
    assert {path: path.read_bytes() for path in pdf.parent.iterdir()} == before
    assert multiprocessing.active_children() == []
    assert list((tmp_path / "scratch").iterdir()) == []
    assert capfd.readouterr().err == ""


def test_a_batch_is_read_only_as_the_workers_need_it(tmp_path, pool):
    read = []

    def parts():
        for sheet in SHEETS * 10:
            read.append(sheet)
            yield Part(sheet)

    def stop_after_one(done, total):
        if done:
            raise KeyboardInterrupt

    made = replace(document(tmp_path, SHEETS * 10, tagged=False), parts=parts)
    with pytest.raises(KeyboardInterrupt):
        publish([made], tmp_path / "out", stop_after_one)
    assert CHUNK <= len(read) < len(SHEETS) * 10


def test_a_bug_in_a_worker_keeps_its_traceback(tmp_path, pool):
    with pytest.raises(KeyError, match="a3") as raised:
        run(document(tmp_path, SHEETS, tagged=False, paper="a3"))
    assert "in page_size" in raised.value.__notes__[0]


def test_the_parts_are_asked_for_once(tmp_path):
    once = iter([Part("Text")])
    pdf, html = run(replace(document(tmp_path, []), parts=lambda: once)).written
    assert first_words(pdf) == ["Text"]
    assert ">Text</div>" in html.read_text(encoding="utf-8")


def test_an_unchanged_build_never_imports_weasyprint(tmp_path):
    printed(tmp_path, ["Text"])
    code = """import sys, pathlib
from tests.render.pdf.support import document, run
published = run(document(pathlib.Path(sys.argv[1]), ["Text"]))
print(len(published.unchanged), "weasyprint" in sys.modules)
"""
    assert python(code, tmp_path).stdout == "2 False\n"


def test_without_pango_the_html_is_written_quietly_and_the_pdf_later(tmp_path):
    code = """import sys, pathlib, cffi
def dlopen(self, name, flags=0):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = dlopen
from tests.render.pdf.support import document, run
published = run(document(pathlib.Path(sys.argv[1]), ["Text"], with_html=False))
print(bool(published.pango_missing), [path.name for path in published.written])
"""
    result = python(code, tmp_path)
    assert (result.stdout, result.stderr) == ("True ['demo.html']\n", "")
    assert list((tmp_path / "out" / "assets").glob("*.ttf"))
    assert first_words(printed(tmp_path, ["Text"], with_html=False)) == ["Text"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit the size of files.")
@pytest.mark.parametrize("room", [0, 3000])
def test_running_out_of_room_is_explained_and_keeps_the_old_files(tmp_path, room):
    pdf = printed(tmp_path, ["Old"])
    before = {path: path.read_bytes() for path in pdf.parent.iterdir()}
    code = """import sys, pathlib, resource
from skirmishpress.render.files import OutputError
from tests.render.pdf.support import document, run
made = document(pathlib.Path(sys.argv[1]), ["New"])
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
try:
    run(made)
except OutputError as error:
    print(error)
"""
    assert python(code, tmp_path, str(room)).stdout.startswith("Could not write ")
    assert {path: path.read_bytes() for path in pdf.parent.iterdir()} == before
