"""What every compiled entry shares: formulas as trees, and text as safe markup."""

from ...dice.tree import Across, Constant, Dice, Formula, Name, Node
from ...model.dice_test import DiceTest
from ...model.entry import Conditional, Entry, Marked
from ..edition import Edition
from ..markdown import typeset
from .compile_rolls import dice_called_for, tables_called_for
from .pictures import picture_path

Data = dict[str, object]


def compact(**values: object) -> Data:
    return {key: value for key, value in values.items() if value}


def tree(node: Node) -> Data:
    match node:
        case Constant(value):
            return {"kind": "constant", "value": value}
        case Name(name):
            return {"kind": "name", "id": name}
        case Dice(count, sides, index):
            return {"kind": "dice", "count": count, "sides": sides, "index": index}
        case Across(function, group, body):
            return {"kind": "across", "operator": function, "group": group, "body": tree(body)}
    operands = [tree(operand) for operand in node.operands]
    return {"kind": "operation", "operator": node.operator, "operands": operands}


def formula(edition: Edition, written: Formula | None) -> Data | None:
    if written is None:
        return None
    words = edition.words.formula(written.tree)
    return {"tree": tree(written.tree), "words": words, "names": written.names}


def dice_test(edition: Edition, test: DiceTest | None) -> Data | None:
    if test is None:
        return None
    return compact(
        roll=formula(edition, test.roll),
        least=formula(edition, test.pass_mark.least),
        most=formula(edition, test.pass_mark.most),
        words=edition.words.test(test),
    )


def prose(edition: Edition, text: str) -> Data | None:
    return {"html": str(edition.block(text))} if text else None


def entry(edition: Edition, source: Marked, title: str) -> Data:
    data = compact(title=title, house=typeset(source.house), followsRuling=source.follows_a_ruling)
    if isinstance(source, Conditional):
        condition = formula(edition, source.condition)
        data |= compact(condition=condition, when=edition.condition(source))
    if edition.withheld(source):
        return data
    rulings = [
        compact(house=typeset(ruling.house), condition=formula(edition, ruling.condition))
        | ({} if edition.withheld(ruling) else _texts(edition, ruling))
        for ruling in source.rulings.values()
        if ruling.text or not edition.withheld(ruling)
    ]
    image = source.image if isinstance(source, Entry) else None
    return (
        data
        | _texts(edition, source)
        | compact(
            rulings=rulings,
            picture=image and {"path": picture_path(image), "caption": typeset(image.caption)},
            test=dice_test(edition, getattr(source, "test", None)),
            tables=tables_called_for(edition, source),
            dice=[formula(edition, dice) for dice in dice_called_for(edition, source)],
        )
    )


def _texts(edition: Edition, source: object) -> Data:
    return compact(**{key: prose(edition, getattr(source, key, "")) for key in ("text", "card")})
