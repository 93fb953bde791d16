# The printed handouts.
rule_sheet: Feuille de règles
card: Aide de jeu
setup_sheet: Feuille de mise en place
tracker: Suivi de bataille
slip: "Fiche {player}"
cutouts: À découper
referee: Feuille de l’arbitre
file_referee: Feuille de l’arbitre
referee_only: Réservé à l’arbitre. À ne pas montrer aux autres.
referee_rolls: "Faites ces jets et tirages vous-même. Pour les recevoir tout faits, ajoutez « +referee: » et un mot secret à la graine."
file_rules: Feuille de règles
file_cards: Aides de jeu
file_setup: Feuilles de mise en place
file_worksheet: Feuille de marque
as_written: Selon l’original
byline: "Scénario par {author}"
player_count: "{n} {player}|{n} {players}"
player_heading: "{Player}"
model_heading: "{Model}"
page_short: p.

# Rule sheet
players_heading: "{Players}"
board_heading: Plateau
bring_heading: Matériel
round_limit: "{n} tour au plus|{n} tours au plus"
up_to: "×{n} au plus"
from_worksheet: "Avec le suivi :"
by_player_count: "Les nombres valent pour {counts} {players}."
how_to_win: Comment gagner
how_it_ends: Fin de partie
what_differs: Ce qui change
added_rules: Règles ajoutées
setting_up: Mise en place
profiles: Profils
special_rules: Règles spéciales
ending: Fin de la bataille
victory: Victoire
who_wins: Qui gagne
rewards: Récompenses
notes: Notes
terms: Termes
instructions: En outre
otherwise: Sinon
first_line: Prenez la première ligne qui s’applique à vous.
box_is: "{name} : {formula}."
points_are: "{Points} : {formula}."
then_roll: "Lancez ensuite sur la table {table}."
see_table: "Voir {table}."
stop_rolling: Cessez de lancer.
rounds: "Tour {rounds}|Tours {rounds}"
step_order: "Tirez au sort l’ordre entre {players}."
step_choose: "Choisissez {options}."
step_roll: Lancez sur cette table.
step_choose_or_roll: Convenez d’un résultat ou lancez sur cette table.
step_repeat: "Comptez à partir de {start}. Lancez sur cette table jusqu’à ce qu’elle dise d’arrêter, en ajoutant 1 pour tout autre résultat."
step_limit: "Lancez {n} fois au plus."
step_draw_deck: "Mélangez le paquet et piochez-en {count}."
step_draw_own: "Mélangez votre propre paquet et piochez-en {count}."
step_draw_more: "Piochez-en {count} dans ce qui reste."
step_draw_things: "Tirez-en {count} au sort, par numéro ({thing})."
tag_each: "par {player}"
tag_draw: "en piocher {count}"
step_keep: "Gardez-en {count}."
step_each: "Chaque {player} le fait."
step_each_team: Cela se fait une fois par équipe.
step_deal: "Répartissez au hasard : {options}."
step_unseen: Ne le montrez à personne.
step_number: "Notez un nombre : {values}."
step_test: Lancez pour savoir si c’est réussi.
deck_size: "{n} carte|{n} cartes"
choose_a_row: Choisissez n’importe quel autre résultat.
kept: Gardé
step_in_turn: "À tour de rôle, dans l’ordre de l’étape {order}."
step_backwards: "À tour de rôle, dans l’ordre inverse de l’étape {order}."
timing_secret: Secret
at_the_table: À lancer sur place
timing_triggered: Le moment venu
timing_after: Après la bataille
for_each: "Pour chaque {member}"
on_the_spot: Accordé en jeu, pas une seconde fois
your_edge: Votre bord

# House rules
house_heading: Règles maison et arbitrages
house_intro: Ils comblent les lacunes de l’original ou tranchent ce qu’il laisse ouvert. Ils ne sont pas de l’auteur.
house_key_page: "◆ règle maison ou arbitrage"
not_in_source: "Absent de l’original :"
your_own: Votre propre règle

# Card
front: Recto
back: Verso
timeline: Déroulement
remember: À retenir
tables: Tables
this_battle: Cette bataille

# Setup sheet
seed: Graine
remake: "Pour refaire cette feuille :"
qr_code: Ouvre cette mise en place sur un téléphone
scan_to_play: Scannez pour jouer
suggestion: Suggestion
set_beforehand: Fixé
see_above: "(ci-dessus)"
see_rule_sheet: voir la feuille de règles.
seat_edges: "Bord {place}"
seat_corners: "Coin {place}"
rolls_for_scoring: Jets pour le score et les récompenses
turn_order: "Ordre :"
picks_first: "{name} (d’abord)"
roll_dice: "Lancez {dice}."
roll_on_table: "Lancez {dice} sur la table de la feuille de règles : {table}."
or_roll: "Ou lancez {dice} : {rows}."
no_steps: Il n’y a rien à lancer ni à décider avant cette bataille.
not_rolled: Volontairement non lancé

# Worksheet
round_track: Tour
to_check: "{rule} ?"
opponent: Adversaire
tally: Décompte
total: Total
with_given: y compris ce qui est accordé en jeu
total_of: "Total {gain}"
sums_for_models: "{gain} pour vos {models}"
sums_for_player: "{gain} pour votre {player}"
from_tracker: "(voir suivi)"
write_one_of: "Écrivez {options}."
times: Autant de fois que
stub: Pour l’organisation
stub_where: Soirée et table
stub_against: contre
fold_over: Pliez ce rabat vers l’avant, sur le texte
fold_behind: Pliez ce rabat vers l’arrière. N’ouvrez que lorsque les règles le disent
secret_boxes: Notes secrètes
keep_hidden: Découpez ceci et gardez-le face cachée jusqu’à ce que les règles disent de le montrer.
