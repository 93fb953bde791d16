# The printed handouts.
rule_sheet: Regelblatt
card: Kurzübersicht
setup_sheet: Aufbaublatt
tracker: Gefechtsbogen
slip: "Zettel je {player}"
cutouts: Zum Ausschneiden
referee: Blatt der Spielleitung
file_referee: Blatt der Spielleitung
referee_only: Nur für die Spielleitung. Den anderen nicht zeigen.
referee_rolls: "Würfle und ziehe selbst. Vorab geschieht das, wenn du „+referee:“ und ein geheimes Wort an den Startwert anhängst."
file_rules: Regelblatt
file_cards: Übersichtskarten
file_setup: Aufbaublätter
file_worksheet: Wertungsbogen
as_written: Wie im Original
byline: "Szenario von {author}"
player_count: "{n} {player}|{n} {players}"
player_heading: "{Player}"
model_heading: "{Model}"
page_short: S.

# Rule sheet
players_heading: "{Players}"
board_heading: Spielfeld
bring_heading: Material
round_limit: "höchstens {n} Runde|höchstens {n} Runden"
up_to: "max. ×{n}"
from_worksheet: "Beim Gefechtsbogen:"
by_player_count: "Die Zahlen gelten für {counts} {players}."
how_to_win: So gewinnst du
how_it_ends: So endet es
what_differs: Was anders ist
added_rules: Zusatzregeln
setting_up: Aufbau
profiles: Profile
special_rules: Sonderregeln
ending: Ende des Gefechts
victory: Sieg
who_wins: Wer gewinnt
rewards: Belohnungen
notes: Notizen
terms: Begriffe
instructions: Außerdem
otherwise: Sonst
first_line: Es gilt die erste Zeile, die auf dich zutrifft.
box_is: "{name}: {formula}."
points_are: "{Points}: {formula}."
then_roll: "Würfle dann auf der Tabelle {table}."
see_table: "Siehe {table}."
stop_rolling: Würfle nicht weiter.
rounds: "Runde {rounds}|Runden {rounds}"
step_order: "Bringt alle {players} in eine zufällige Reihenfolge."
step_choose: "Wähle {options}."
step_roll: Würfle auf dieser Tabelle.
step_choose_or_roll: Einigt euch auf ein Ergebnis oder würfelt auf dieser Tabelle.
step_repeat: "Zähle ab {start}. Würfle auf dieser Tabelle, bis sie dich aufhören lässt, und addiere 1 für jedes andere Ergebnis."
step_limit: "Würfle höchstens {n}-mal."
step_draw_deck: "Mische den Stapel und ziehe {count}."
step_draw_own: "Mische deinen eigenen Stapel und ziehe {count}."
step_draw_more: "Ziehe {count} aus dem Rest."
step_draw_things: "Lose {count} nach Nummer aus ({thing})."
tag_each: "je {player}"
tag_draw: "ziehe {count}"
step_keep: "Behalte {count}."
step_each: "Das geschieht einmal je {player}."
step_each_team: Das geschieht einmal je Team.
step_deal: "Verteilt zufällig: {options}."
step_unseen: Zeige es niemandem.
step_number: "Notiere eine Zahl: {values}."
step_test: Würfle, ob es gelingt.
deck_size: "{n} Karte|{n} Karten"
choose_a_row: Wähle ein beliebiges anderes Ergebnis.
kept: Behalten
step_in_turn: "Reihum, in der Reihenfolge aus dem Schritt {order}."
step_backwards: "Reihum, in der umgekehrten Reihenfolge aus dem Schritt {order}."
timing_secret: Geheim
at_the_table: Am Tisch würfeln
timing_triggered: Wenn es so weit ist
timing_after: Nach dem Gefecht
for_each: "Je {member}"
on_the_spot: Im Spiel vergeben, nicht erneut
your_edge: Deine Kante

# House rules
house_heading: Hausregeln und Auslegungen
house_intro: Sie füllen Lücken der Vorlage oder klären, was diese offenlässt. Sie stammen nicht vom Autor.
house_key_page: "◆ Hausregel oder Auslegung"
not_in_source: "Nicht in der Vorlage:"
your_own: Eure eigene Regel

# Card
front: Vorderseite
back: Rückseite
timeline: Ablauf
remember: Nicht vergessen
tables: Tabellen
this_battle: Dieses Gefecht

# Setup sheet
seed: Startwert
remake: "Dieses Blatt neu erzeugen:"
qr_code: Öffnet diesen Aufbau auf dem Handy
scan_to_play: Scannen und spielen
suggestion: Vorschlag
set_beforehand: Festgelegt
see_above: "(oben)"
see_rule_sheet: siehe Regelblatt.
seat_edges: "Kante im {place}"
seat_corners: "Ecke im {place}"
rolls_for_scoring: Würfe für Wertung und Belohnungen
turn_order: "Reihenfolge:"
picks_first: "{name} (zuerst)"
roll_dice: "Würfle {dice}."
roll_on_table: "Würfle {dice} auf der Tabelle des Regelblatts: {table}."
or_roll: "Oder würfle {dice}: {rows}."
no_steps: Vor diesem Gefecht ist nichts zu würfeln oder festzulegen.
not_rolled: Absichtlich nicht gewürfelt

# Worksheet
round_track: Runde
to_check: "{rule}?"
opponent: Gegner
tally: Zählung
total: Gesamt
with_given: samt dem im Spiel Vergebenen
total_of: "{gain} gesamt"
sums_for_models: "{gain} für deine {models}"
sums_for_player: "{gain} ({player})"
from_tracker: "(siehe Gefechtsbogen)"
write_one_of: "Schreibe {options}."
times: So oft wie
stub: Für die Organisation
stub_where: Abend und Tisch
stub_against: gegen
fold_over: Diese Lasche nach vorn über die Schrift falten
fold_behind: Diese Lasche nach hinten falten. Erst öffnen, wenn die Regeln es sagen
secret_boxes: Geheime Notizen
keep_hidden: Abschneiden und verdeckt halten, bis die Regeln es aufdecken lassen.
