"""The files that an author starts from: a scenario, a game, a campaign or a template."""

import re
from itertools import islice
from pathlib import Path

from ..dice.seeds import make_up_seed
from ..folders import TEMPLATES
from ..load.locate import bundled_scenarios
from ..load.scenario import load_scenario
from ..load.yaml_file import read_yaml
from ..render.jinja import print_templates
from .read.imported import title_from_name
from .schema import schema_text
from .yaml_text import flow, scalar

_STARTER = TEMPLATES / "starter"
_SCHEMA_LINE = "# yaml-language-server: $schema=./scenario.schema.json\n"


def recipes() -> dict[str, Path]:
    return {file.stem: file for file in sorted((TEMPLATES / "recipes").glob("*.yaml"))}


def scenario_text(title: str, recipe: str | None = None) -> str:
    return _titled(recipes()[recipe] if recipe else _STARTER / "scenario.yaml", title)


def variant_text(title: str, base: str) -> str:
    return _titled(_STARTER / "variant.yaml", title).replace("extends: BASE", f"extends: {base}")


def scenario_starter(file: Path, recipe: str | None = None) -> dict[Path, str]:
    return {
        file: _SCHEMA_LINE + scenario_text(title_from_name(file.stem), recipe),
        file.with_name("scenario.schema.json"): schema_text("scenario"),
    }


def game_starter(folder: Path) -> dict[Path, str]:
    files = sorted((TEMPLATES / "labels").glob("*.yaml"))
    lines = "\n".join(file.read_text(encoding="utf-8") for file in files).splitlines()
    labels = "".join(f"  # {line}\n" if line else "\n" for line in lines)
    return {
        folder / "game.yaml": _filled(_STARTER / "game.yaml", folder.name) + labels,
        folder / "library" / "shared.yaml": _filled(_STARTER / "library.yaml", folder.name),
        folder / "game.schema.json": schema_text("game"),
        folder / "library.schema.json": schema_text("library"),
    }


def campaign_starter(folder: Path) -> dict[Path, str]:
    """It offers the first few bundled scenarios that are whole in themselves."""
    whole = (
        file for file in bundled_scenarios().values() if not read_yaml(file, []).find("extends")
    )
    offered = [load_scenario(file) for file in islice(whole, 4)]
    boards = ", ".join(f"{key}: 2" for key in list(offered[0].scenario.battlefields)[:2])
    text = _filled(_STARTER / "campaign.yaml", folder.name).replace("{BOARDS}", f"{{{boards}}}")
    text = text.replace("[SCENARIOS]", flow([one.id for one in offered]))
    seed = make_up_seed(with_referee=True)
    return {folder / "campaign.yaml": text.replace("seed: SEED", f"seed: {seed}")}


def template_starter(file: Path, name: str) -> dict[Path, str]:
    return {file: (TEMPLATES / print_templates()[name]).read_text(encoding="utf-8")}


def _filled(template: Path, name: str) -> str:
    return _titled(template, title_from_name(name))


def _titled(template: Path, title: str) -> str:
    line = f"title: {scalar(title)}"
    return re.sub(r"(?m)^title: .*", lambda _: line, template.read_text(encoding="utf-8"), count=1)
