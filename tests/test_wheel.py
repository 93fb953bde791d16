"""The wheel, installed by itself and used from an empty folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.paper import pages

ROOT = Path(__file__).parents[1]


def test_the_wheel_has_one_import_name_and_builds_from_an_empty_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    empty.mkdir()

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(installed)}
        return subprocess.check_output([sys.executable, *arguments], cwd=empty, env=environment)

    python("-m", "pip", "install", "--no-index", "--no-deps", "--target", installed, wheel)
    names = {path.name for path in installed.iterdir() if path.suffix != ".dist-info"}
    assert names == {"bin", "skirmishpress"}
    assert not (installed / "skirmishpress" / "studio").exists()
    where = python("-c", "from skirmishpress.folders import CONTENT; print(CONTENT, end='')")
    assert Path(where.decode()) == installed / "skirmishpress" / "content"

    assert "looting" in [
        one["id"] for one in json.loads(python("-m", "skirmishpress", "list", "--json"))
    ]
    python("-m", "skirmishpress", "new", "ambush")
    python("-m", "skirmishpress", "build", "ambush.yaml")
    made = empty / "build" / "handouts" / "ambush"
    assert {file.stem for file in made.glob("*.pdf")} == {"rules", "cards", "setup", "worksheet"}
    assert "ambush" in pages(made / "rules.pdf")[0].lower()
