"""The files that an author starts from: a scenario, a game's folder or a template."""

from pathlib import Path

from ..folders import TEMPLATES
from ..render.jinja import print_templates
from .read.imported import title_from_name
from .schema import schema_text
from .yaml_text import scalar


def scenario_starter(file: Path) -> dict[Path, str]:
    return {
        file: _filled("scenario.yaml", file.stem),
        file.with_name("scenario.schema.json"): schema_text("scenario"),
    }


def game_starter(folder: Path) -> dict[Path, str]:
    files = sorted((TEMPLATES / "labels").glob("*.yaml"))
    lines = "\n".join(file.read_text(encoding="utf-8") for file in files).splitlines()
    labels = "".join(f"  # {line}\n" if line else "\n" for line in lines)
    return {
        folder / "game.yaml": _filled("game.yaml", folder.name) + labels,
        folder / "library" / "shared.yaml": _filled("library.yaml", folder.name),
        folder / "game.schema.json": schema_text("game"),
        folder / "library.schema.json": schema_text("library"),
    }


def template_starter(file: Path, name: str) -> dict[Path, str]:
    return {file: (TEMPLATES / print_templates()[name]).read_text(encoding="utf-8")}


def _filled(template: str, name: str) -> str:
    text = (TEMPLATES / "starter" / template).read_text(encoding="utf-8")
    return text.replace("title: Untitled", f"title: {scalar(title_from_name(name))}", 1)
