"""Random formulas, and the plainest way there is to find their odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

from hypothesis import settings
from hypothesis import strategies as st

from skirmishpress.dice.evaluate import evaluate
from skirmishpress.dice.tree import Dice, walk


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def sums(*atoms, leaves=5):
    forms = ["({} + {})", "({} - {})", "({} x {})", "min({}, {})", "max({}, {})"]
    forms += ["round_up({} / 2 + {})", "round_down({} / 3 - {})", "(-{} + {})"]
    forms += ["({} if {} > {} else 1)", "(2 if {} == {} or not {} < 2 else 0)"]
    forms += ["(1 if {} <= {} and {} != 2 else 3)"]

    def longer(parts):
        return st.builds(str.format, st.sampled_from(forms), parts, parts, parts)

    return st.recursive(st.sampled_from(atoms), longer, max_leaves=leaves)


def totals_of(dice):
    if dice.digits:
        faces = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    else:
        faces = range(1, dice.sides + 1)
    return [sum(thrown) for thrown in product(faces, repeat=dice.count)]


def enumerated(tree, scope):
    pools = [node for node in walk(tree) if isinstance(node, Dice)]
    results = Counter(
        evaluate(tree, scope, dict(zip(pools, thrown, strict=True)).get)
        for thrown in product(*map(totals_of, pools))
    )
    return {value: Fraction(times, results.total()) for value, times in results.items()}
