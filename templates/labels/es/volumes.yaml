# The night pack
night: Jornada de juego
night_pack: Dosier de la jornada
night_size: "{count} en {n} mesa|{count} en {n} mesas"
table_number: "Mesa {n}"
tables_need: "Mesa {tables}: ×{need}|Mesas {tables}: ×{need} cada una"
at_tables: "Mesa {tables}|Mesas {tables}"
table_heading: Mesa
pairings: Quién juega qué
scenario_heading: Escenario
sheets_heading: Hojas
sheet_count: "{n} hoja|{n} hojas"
sheet_number: "Hoja {n} de {total}"
print_long_edge: Imprime a doble cara, girando por el borde largo. Cada mesa empieza en una hoja nueva.
print_short_edge: Imprime a doble cara, girando por el borde corto. Cada mesa empieza en una hoja nueva.
cut_in_half: "Corta por la mitad cada hoja personal, en una tarjeta y una ficha."
bring_all: Qué traer
prop_maybe: "* Según lo que se elija en esa mesa, como el campo de batalla."
results: Resultados

# The book
book: Libro de escenarios
book_title: "Escenarios {game}"
printed_apart: "Las hojas de preparación, las tarjetas, los registros con sus recortables y las hojas del árbitro se imprimen aparte de este libro."
byline_many: "Escenarios de {author}"
contents: Índice
and_more: "Y {n} más."
glossary: Glosario
