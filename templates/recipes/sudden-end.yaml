# Tests that pass or fail: one against the round's number, and one against a fixed mark.
title: Sudden end
round_limit: 6
rules:
  search:
    title: Searching
    test: {roll: D6, pass: 4+}
    text: A model that searches a crate and passes finds supplies.
  nightfall:
    section: ending
    rounds: 3+
    test: {roll: D6, pass: round or less}
    text: Test at the end of the round. If it passes, the battle ends.
