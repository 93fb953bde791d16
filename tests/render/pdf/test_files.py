import errno
import os
from pathlib import Path

import pytest

from skirmishpress.render.files import OutputError, replacing, write_file


@pytest.fixture
def old(tmp_path):
    """Whatever the test does, the file stays as it was and gets no neighbours."""
    path = tmp_path / "rules.pdf"
    path.write_bytes(b"old")
    yield path
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


def test_text_is_written_as_utf8_into_new_folders(tmp_path):
    write_file(path := tmp_path / "a" / "b" / "rules.html", "6″\n")
    assert path.read_bytes() == "6″\n".encode()
    assert list(path.parent.iterdir()) == [path]


def test_ctrl_c_leaves_the_old_file(old):
    with pytest.raises(KeyboardInterrupt), replacing(old) as file:
        file.write(b"half")
        raise KeyboardInterrupt


def test_a_full_disk_leaves_the_old_file(old):
    with pytest.raises(OutputError, match=r"rules\.pdf: the disk is full"), replacing(old) as file:
        file.write(b"half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize(
    ("code", "words"), [(errno.EACCES, "open in another program"), (errno.EROFS, "read-only")]
)
def test_a_file_that_cannot_be_replaced_is_explained(old, monkeypatch, code, words):
    def refuse(self, target):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(OutputError, match=words):
        write_file(old, b"new")


def test_a_file_in_place_of_a_folder_is_explained(old):
    with pytest.raises(OutputError, match="a file has the name of one of its folders"):
        write_file(old / "cards.pdf", b"new")
