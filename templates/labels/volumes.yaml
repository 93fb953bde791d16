# The night pack
night: Game night
night_pack: Night pack
night_size: "{count} at {n} table|{count} at {n} tables"
table_number: "Table {n}"
tables_need: "Table {tables}: ×{need}|Tables {tables}: ×{need} each"
at_tables: "Table {tables}|Tables {tables}"
table_heading: Table
pairings: Who plays what
scenario_heading: Scenario
sheets_heading: Sheets
sheet_count: "{n} sheet|{n} sheets"
sheet_number: "Sheet {n} of {total}"
print_long_edge: Print on both sides, flipping on the long edge. Each table starts on a fresh sheet.
print_short_edge: Print on both sides, flipping on the short edge. Each table starts on a fresh sheet.
cut_in_half: "Cut each player’s sheet in half, into a card and a slip."
bring_all: What to bring
prop_maybe: "* Depends on what that table’s players choose, such as the battlefield."
results: Results

# The book
book: Scenario book
book_title: "{game} Scenarios"
printed_apart: "Setup sheets, cards, trackers with their cut-outs, and any referee’s sheet are printed apart from this book."
byline_many: "Scenarios by {author}"
contents: Contents
and_more: "And {n} more."
glossary: Glossary
