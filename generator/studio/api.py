"""Lays a project's files out, runs one action on them, and says what that changed."""

import json
import shutil
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..model.findings import Finding, InputError
from ..render.files import write_file
from . import club, club_settings, nights, players, scenarios, starting
from .plain_words import for_organiser
from .request import Request

# studio/engine/actions.ts has the arguments and the answer of each.
ACTIONS: dict[str, Callable[..., object]] = {
    action.__name__: action
    for action in (
        *(scenarios.catalogue, scenarios.preview, scenarios.fresh_seed),
        *(starting.from_recipe, starting.from_base, starting.from_notes, starting.add_picture),
        *(club.overview, club.night_pack, club.standings_page, club.club_site),
        *(club_settings.start_club, club_settings.change_club),
        club_settings.set_house_rule,
        *(players.withdraw, players.rejoin, players.rename, players.remove_roster),
        *(nights.seat_next, nights.at_the_door, nights.move, nights.change_scenario),
        *(nights.seat_the_rest, nights.enter_results, nights.take_battle),
    )
}


class Reply(NamedTuple):
    # JSON of the answer, which is null if the action was refused, and the findings.
    text: str
    # By path; None for a file that is gone. Nothing changes if the action was refused.
    changes: dict[str, bytes | None]
    attachments: dict[str, bytes]


def run(
    folder: Path,
    action: str,
    arguments: str,
    files: Mapping[str, bytes],
    added: Mapping[str, bytes],
) -> Reply:
    """The `added` files are kept only if the action succeeds. `folder` is ours to empty."""
    digest = sha256(repr(folder).encode())
    shutil.rmtree(folder.parent, ignore_errors=True)
    folder.mkdir(parents=True)
    for path, content in sorted({**files, **added}.items()):
        write_file(folder / path, content)
        digest.update(repr((path, len(content))).encode() + content)
    request = Request(folder, digest.hexdigest(), frozenset(folder / path for path in added))
    answer = None
    changes: dict[str, bytes | None] = {}
    try:
        answer = ACTIONS[action](request, **json.loads(arguments))
        now = {request.shown(one): one.read_bytes() for one in folder.rglob("*") if one.is_file()}
        changes = {one: now.get(one) for one in {*files, *now} if now.get(one) != files.get(one)}
    except InputError as error:
        request.findings += error.findings
    if ACTIONS[action].__module__ not in (scenarios.__name__, starting.__name__):
        request.findings = list(map(for_organiser, request.findings))
    findings = [_as_data(request, one) for one in sorted(set(request.findings))]
    text = json.dumps({"answer": answer, "findings": findings})
    return Reply(text, changes, request.attachments)


def _as_data(request: Request, finding: Finding) -> dict[str, object]:
    message = finding.message.replace(f"{request.folder}/", "")
    return finding.as_data(request.shown(finding.place.file)) | {"message": message}
