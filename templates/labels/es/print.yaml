# The printed handouts.
rule_sheet: Hoja de reglas
card: Referencia rápida
setup_sheet: Hoja de preparación
tracker: Registro de batalla
slip: "Ficha de {player}"
cutouts: Recortables
referee: Hoja del árbitro
file_referee: Hoja del árbitro
referee_only: Solo para el árbitro. No lo muestres a los demás.
referee_rolls: "Haz tú estas tiradas y robos. Para recibirlos hechos, añade «+referee:» y una palabra secreta a la semilla."
file_rules: Hoja de reglas
file_cards: Tarjetas de referencia
file_setup: Hojas de preparación
file_worksheet: Hoja de anotación
as_written: Según el original
byline: "Escenario de {author}"
player_count: "{n} {player}|{n} {players}"
player_heading: "{Player}"
model_heading: "{Model}"
page_short: p.

# Rule sheet
players_heading: "{Players}"
board_heading: Tablero
bring_heading: Material
round_limit: "{n} ronda como máximo|{n} rondas como máximo"
up_to: "máx. ×{n}"
from_worksheet: "Con el registro:"
by_player_count: "Las cifras son para {counts} {players}."
how_to_win: Cómo ganar
how_it_ends: Cómo termina
what_differs: Qué cambia
added_rules: Reglas añadidas
setting_up: Preparación
profiles: Perfiles
special_rules: Reglas especiales
ending: Fin de la batalla
victory: Victoria
who_wins: Quién gana
rewards: Recompensas
notes: Notas
terms: Términos
instructions: Además
otherwise: En otro caso
first_line: Aplica la primera línea que cumplas.
box_is: "{name}: {formula}."
points_are: "{Points}: {formula}."
then_roll: "Luego tira en la tabla {table}."
see_table: "Consulta {table}."
stop_rolling: Deja de tirar.
rounds: "Ronda {rounds}|Rondas {rounds}"
step_order: "Sortea el orden entre {players}."
step_choose: "Elige {options}."
step_roll: Tira en esta tabla.
step_choose_or_roll: Elige un resultado de común acuerdo o tira en esta tabla.
step_repeat: "Cuenta desde {start}. Tira en esta tabla hasta que indique parar, y suma 1 por cada resultado que no lo indique."
step_limit: "Tira {n} vez como máximo.|Tira {n} veces como máximo."
step_draw_deck: "Baraja el mazo y roba {count}."
step_draw_own: "Baraja tu propio mazo y roba {count}."
step_draw_more: "Roba {count} de lo que queda."
step_draw_things: "Elige {count} al azar, por número de {thing}."
tag_each: "por {player}"
tag_draw: "roba {count}"
step_keep: "Quédate con {count}."
step_each: "Lo hace cada {player}."
step_each_team: Se hace una vez por equipo.
step_deal: "Reparte al azar: {options}."
step_unseen: Que no lo vea nadie.
step_number: "Anota un número: {values}."
step_test: Tira para ver si hay éxito.
deck_size: "{n} carta|{n} cartas"
choose_a_row: Elige cualquier otro resultado.
kept: Se queda
step_in_turn: "Por turnos, en el orden del paso {order}."
step_backwards: "Por turnos, en el orden inverso al del paso {order}."
timing_secret: Secreto
at_the_table: Tirar en la mesa
timing_triggered: Cuando surjan
timing_after: Tras la batalla
for_each: "Por cada {member}"
on_the_spot: Se concede en la partida, no de nuevo
your_edge: Tu borde

# House rules
house_heading: Reglas de la casa y aclaraciones
house_intro: Cubren lagunas del original o resuelven lo que deja abierto. No son del autor.
house_key_page: "◆ regla de la casa o aclaración"
not_in_source: "No figura en el original:"
your_own: Tu propia regla

# Card
front: Anverso
back: Reverso
timeline: Cronología
remember: Recuerda
tables: Tablas
this_battle: Esta batalla

# Setup sheet
seed: Semilla
remake: "Para rehacer esta hoja:"
qr_code: Abre esta preparación en el móvil
scan_to_play: Escanea y juega
suggestion: Sugerencia
set_beforehand: Fijado
see_above: "(arriba)"
see_rule_sheet: consulta la hoja de reglas.
seat_edges: "Borde {place}"
seat_corners: "Esquina {place}"
rolls_for_scoring: Tiradas de puntuación y recompensas
turn_order: "Orden:"
picks_first: "{name} (primero)"
roll_dice: "Tira {dice}."
roll_on_table: "Tira {dice} en la tabla de la hoja de reglas: {table}."
or_roll: "O tira {dice}: {rows}."
no_steps: No hay nada que tirar ni decidir antes de esta batalla.
not_rolled: Sin tirar, a propósito

# Worksheet
round_track: Ronda
to_check: "¿{rule}?"
opponent: Oponente
tally: Recuento
total: Total
with_given: incluido lo concedido en la partida
total_of: "Total de {gain}"
sums_for_models: "{gain} para tus {models}"
sums_for_player: "{gain} para tu {player}"
from_tracker: "(ver registro)"
write_one_of: "Escribe {options}."
times: Tantas veces como
stub: Para la organización
stub_where: Jornada y mesa
stub_against: contra
fold_over: Dobla esta solapa hacia delante, sobre lo escrito
fold_behind: Dobla esta solapa hacia atrás. No abras hasta que lo digan las reglas
secret_boxes: Registro secreto
keep_hidden: Recorta esto y déjalo boca abajo hasta que las reglas pidan mostrarlo.
