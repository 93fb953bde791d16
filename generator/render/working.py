"""A scored battle as plain text, with the working."""

from collections.abc import Iterator, Sequence

from ..dice.evaluate import Value
from ..dice.tree import Constant, Name, Node
from ..load.labels import upper_first
from ..model.box_kinds import PlayerBox
from ..model.entry import title_of
from ..model.scoring import Result
from ..play.scoring.result import Earned, PlayerScore
from .edition import Edition


def working(edition: Edition, scores: Sequence[PlayerScore]) -> str:
    names = [score.player.name for score in scores]
    players = ("\n".join(_player(edition, score, names)) for score in scores)
    return "\n\n".join([edition.scenario.title, *players])


def gain_label(edition: Edition, gain: str) -> str:
    return edition.game.gains.get(gain) or title_of(gain)


def result_title(edition: Edition, line: Result) -> str:
    """A title that does not say whether it is a win is followed by that."""
    outcome = edition.labels(f"result_{line.outcome}")
    title = line.title or outcome
    if outcome.casefold() in title.casefold():
        return title
    return f"{title}, {edition.labels.noun_in_sentence(f'result_{line.outcome}')}"


def _player(edition: Edition, score: PlayerScore, names: Sequence[str]) -> Iterator[str]:
    labels, line = edition.labels, score.line
    headline = [result_title(edition, line)] if line else []
    if score.points is not None:
        headline.append(labels("points_scored", n=score.points))
    ours = edition.scenario.victory.house or (line and line.house)
    mark = f" ({labels('house_rule')})" if ours and headline else ""
    yield f"{score.player.name}: {', '.join(headline)}{mark}" if headline else score.player.name
    if line and line.text:
        yield f"  {edition.plain(line.text)}"
    for part, amount in score.point_parts.items():
        yield f"    {labels.signed(amount):>5}  {upper_first(edition.words.sentence(part))}"
    for gain in dict.fromkeys(earned.gain for earned in score.earned):
        if gain:
            yield f"  {gain_label(edition, gain)} {labels.signed(score.totals.get(gain, 0))}"
        lines = [earned for earned in score.earned if earned.gain == gain]
        for key in dict.fromkeys(earned.reward for earned in lines):
            yield _reward(edition, [earned for earned in lines if earned.reward == key], names)
    for model in score.player.groups.get("model", ()):
        if gains := score.gains(model):
            listed = (
                f"{labels.signed(n)} {gain_label(edition, gain)}" for gain, n in gains.items()
            )
            yield f"  {model.name}: {', '.join(listed)}"
    for key in score.left_blank:
        reward = edition.scenario.rewards.get(key) if key not in ("points", "result") else None
        what = (
            (reward.house or edition.plain(reward.brief or reward.text))
            if reward
            else edition.words.name(key)
        )
        yield f"  {labels('left_blank', what=what)}"


def _input(edition: Edition, node: Node, value: Value, names: Sequence[str]) -> str:
    name = node.id if isinstance(node, Name) else ""
    box = edition.scenario.record.get(name)
    if box and isinstance(box.kind, PlayerBox):
        return (
            names[value - 1] if value and isinstance(value, int) else edition.labels("word_nobody")
        )
    return edition.words.value(name, False if value is False else value or 0)


def _reward(edition: Edition, lines: list[Earned], names: Sequence[str]) -> str:
    reward = edition.scenario.rewards[lines[0].reward]
    number = edition.labels.number
    total, text = sum(line.amount for line in lines), edition.plain(reward.text)
    notes = [
        line.member.name + (f" {number(line.amount)}" if abs(line.amount) != 1 else "")
        for line in lines
        if line.member
    ]
    if not notes and reward.amount and not isinstance(reward.amount.tree, Constant | Name):
        notes.append(edition.words.formula(reward.amount.tree))
        notes += [
            f"{edition.words.formula(node)} = {_input(edition, node, value, names)}"
            for node, value in lines[0].inputs.items()
            if node != reward.amount.tree
        ]
    if reward.on_the_spot:
        notes.append(edition.labels("already_given"))
    if reward.house:
        notes.append(edition.labels("house_rule"))
    text += f" ({'; '.join(notes)})" if notes else ""
    if reward.gain:
        return f"    {edition.labels.signed(total):>5}  {text}"
    return f"  {total} × {text}" if total > 1 else f"  {text}"
