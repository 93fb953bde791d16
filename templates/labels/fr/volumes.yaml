# The night pack
night: Soirée de jeu
night_pack: Dossier de soirée
night_size: "{count} sur {n} table|{count} sur {n} tables"
table_number: "Table {n}"
tables_need: "Table {tables} : ×{need}|Tables {tables} : ×{need} chacune"
at_tables: "Table {tables}|Tables {tables}"
table_heading: Table
pairings: Qui joue quoi
scenario_heading: Scénario
sheets_heading: Feuilles
sheet_count: "{n} feuille|{n} feuilles"
sheet_number: "Feuille {n} sur {total}"
print_long_edge: Imprimez recto verso, en retournant sur le bord long. Chaque table commence sur une nouvelle feuille.
print_short_edge: Imprimez recto verso, en retournant sur le bord court. Chaque table commence sur une nouvelle feuille.
cut_in_half: "Coupez chaque feuille individuelle en deux : une carte et une fiche."
bring_all: À apporter
prop_maybe: "* Selon les choix de cette table, par exemple le champ de bataille."
results: Résultats

# The book
book: Livre de scénarios
book_title: "Scénarios {game}"
printed_apart: "Les feuilles de mise en place, les cartes, les suivis avec leurs découpages et les feuilles de l’arbitre s’impriment à part de ce livre."
byline_many: "Scénarios par {author}"
contents: Sommaire
and_more: "Et {n} de plus."
glossary: Glossaire
