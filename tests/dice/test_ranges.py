import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmishpress.dice.ranges import merged_spans, parse_totals, spans_in_words
from skirmishpress.dice.tree import FormulaError
from tests.dice.formulas import seeded

SPELLINGS = {
    ((1, 2),): ["1-2", "01–02", "1—2", "1, 2", "1,2", "2, 1", "1 or 2", "1 TO 2", "1..2"],
    ((3, 5),): ["3 – 5", "3, 4 or 5", "3, 4, or 5", "3\u00a0-\u00a05"],
    ((97, 100),): ["97-00", "97-100"],
    ((7, None),): ["7+", "7 +", "7 or more", "≥7", ">= 7", ">6", "7 and up"],
    ((4, None),): ["4 or better"],
    ((None, 2),): ["2 or less", "≤2", "<3", "up to 2", "2 or lower"],
    ((-8, -8),): ["-8", "−8"],
    ((-7, -1),): ["-7 - -1", "-7 to -1", "−7–−1"],
    ((10, 10),): ["010", "+10"],
    ((1, 1), (3, 4), (6, None)): ["1, 3-4 or 6+"],
}


@pytest.mark.parametrize(
    ("typed", "spans"), [(typed, spans) for spans, all_ in SPELLINGS.items() for typed in all_]
)
def test_spellings(typed, spans):
    assert parse_totals(typed).spans == spans


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("3-", "could mean 3 or less"),
        ("17-,19", "'17-' could mean"),
        ("2-Jan", "spreadsheet"),
        ("Jan-02", "spreadsheet"),
        ("01/02/2024", "spreadsheet"),
        ("2024-01-02", "spreadsheet"),
        ("6-4", "backwards"),
        ("1.5", "not a total"),
        ("", "not a total"),
        ("1," * 200, "200 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_ambiguous_is_named(typed, words):
    with pytest.raises(FormulaError, match=words):
        parse_totals(typed)


END = st.integers(-9, 9)
SPAN = st.tuples(END, END).map(sorted).map(tuple) | st.tuples(END, st.none())
SPAN |= st.tuples(st.none(), END)


@seeded(150)
@given(st.lists(SPAN, min_size=1, max_size=4))
def test_a_list_holds_the_totals_of_its_parts(spans):
    totals = parse_totals(", ".join(spans_in_words(spans)))
    assert totals.spans == merged_spans(spans)
    for total in range(-11, 12):
        ends = ((-99 if low is None else low, 99 if high is None else high) for low, high in spans)
        assert (total in totals) == any(low <= total <= high for low, high in ends)


@seeded(300)
@given(st.text() | st.text("0123456789-–+,<>=. ortme", max_size=9))
def test_any_text_gives_totals_or_a_message(text):
    try:
        totals = parse_totals(text)
    except FormulaError as error:
        assert error.code in ("range", "limit")
    else:
        assert all(end in totals for span in totals.spans for end in span if end is not None)
