# The night pack
night: Spieleabend
night_pack: Mappe zum Abend
night_size: "{count} an {n} Tisch|{count} an {n} Tischen"
table_number: "Tisch {n}"
tables_need: "Tisch {tables}: ×{need}|Tische {tables}: je ×{need}"
at_tables: "Tisch {tables}|Tische {tables}"
table_heading: Tisch
pairings: Wer spielt was
scenario_heading: Szenario
sheets_heading: Blätter
sheet_count: "{n} Blatt|{n} Blätter"
sheet_number: "Blatt {n} von {total}"
print_long_edge: Beidseitig drucken, über die lange Kante wenden. Jeder Tisch beginnt auf einem neuen Blatt.
print_short_edge: Beidseitig drucken, über die kurze Kante wenden. Jeder Tisch beginnt auf einem neuen Blatt.
cut_in_half: "Jedes persönliche Blatt in der Mitte teilen, in Karte und Zettel."
bring_all: Mitzubringen
prop_maybe: "* Je nachdem, was an diesem Tisch gewählt wird, etwa das Schlachtfeld."
results: Ergebnisse

# The book
book: Szenariobuch
book_title: "Szenarien {game}"
printed_apart: "Aufbaublätter, Karten, Gefechtsbögen mit Ausschneideteilen und Blätter der Spielleitung werden getrennt von diesem Buch gedruckt."
byline_many: "Szenarien von {author}"
contents: Inhalt
and_more: "Und {n} weitere."
glossary: Glossar
