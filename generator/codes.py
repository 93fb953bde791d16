"""The code of every finding. docs/checks.md has a tested example of each."""

from typing import Literal

Code = Literal[
    # Files and YAML
    "file",
    "encoding",
    "yaml",
    "indent",
    "lost-words",
    "limit",
    # Keys and values
    "unknown-key",
    "duplicate-key",
    "missing-key",
    "value",
    "range",
    "incomplete",
    "count",
    # References
    "broken-reference",
    "unknown-id",
    "unknown-game",
    "unknown-scenario",
    "extends-loop",
    "variant",
    "stale-target",
    "missing-file",
    "picture",
    "card-differs",
    "dash",
    "glyph",
    "referee",
    # Tables
    "table-gap",
    "table-overlap",
    "dead-row",
    "endless-repeat",
    "overdrawn",
    # Formulas
    "formula",
    "unknown-name",
    "name-clash",
    "never-equal",
    "wrong-type",
    "wrong-scope",
    "no-dice",
    "divide-by-zero",
    "not-whole",
    "cycle",
    "too-early",
    "timing",
    "never-known",
    # Victory and rewards
    "no-result",
    "two-winners",
    "never-applies",
    # The board
    "board",
    "placement-impossible",
    "placement-not-found",
    # Battles and nights
    "player-count",
    "unfilled",
    "contradiction",
    "pin",
    "seating",
    "result",
    "roster",
    # Your own look
    "stylesheet",
    "template",
    # The proof
    "proof-lost-text",
    "proof-lost-picture",
    "proof-margin",
    "proof-overlap",
    "proof-small-text",
    "proof-blank-page",
    "proof-missing-glyph",
    "proof-system-font",
    # Importing and exporting
    "import",
    "guessed",
    "skipped",
    "unsound",
    "export",
]
