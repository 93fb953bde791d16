"""`score`: a finished battle's results and rewards."""

from dataclasses import replace
from pathlib import Path

import click

from ..check.run import require_sound
from ..load.battle import filled_boxes, load_battle
from ..play.scoring.result import PlayerScore
from ..play.scoring.score import score
from ..render.edition import Edition
from ..render.working import working
from . import options
from .report import show_findings, show_json


@click.command("score")
@click.argument("battle", metavar="BATTLE.yaml", type=click.Path(path_type=Path))
@options.as_written
@options.referee
@options.as_json
def command(battle: Path, as_written: bool, referee: bool, as_json: bool) -> None:
    """Work out results and rewards from a battle file, and show the working."""
    file = load_battle(battle)
    show_findings([*file.warnings, *require_sound(file.loaded)])
    if referee and file.loaded.referee:
        file = replace(file, loaded=file.loaded.referee)
    scores = score(file.loaded, filled_boxes(file), file.places, as_written=as_written)
    edition = Edition(file.loaded, {})
    if as_json:
        show_json({"players": [_as_data(edition, player) for player in scores]})
    else:
        click.echo(working(edition, scores))


def _as_data(edition: Edition, score: PlayerScore) -> dict[str, object]:
    data: dict[str, object] = {
        "name": score.player.name,
        "result": score.line.outcome if score.line else None,
        "points": score.points,
        "gains": score.gains(),
        "models": [
            {"name": model.name, "gains": score.gains(model)}
            for model in score.player.groups["model"]
        ],
    }
    instructions = [
        {"text": edition.plain(edition.scenario.rewards[line.reward].text), "times": line.amount}
        for line in score.earned
        if line.gain is None
    ]
    title = score.line.title if score.line else ""
    extras = {"title": title, "instructions": instructions, "left_blank": score.left_blank}
    return data | {key: value for key, value in extras.items() if value}
