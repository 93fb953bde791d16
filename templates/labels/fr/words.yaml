# Formulas, conditions and values in words. The nouns stand in where a game has none of its own.
noun_player: joueur|joueurs
noun_model: figurine|figurines
noun_point: point|points
die_letter: D
thousands_mark: "\u00a0"
decimal_mark: ","
list_and: "{items} et {last}"
list_or: "{items} ou {last}"
word_yes: oui
word_no: non
word_none: rien
word_and: "{left} et {right}"
word_or: "{left} ou {right}"
word_not: "ceci est faux : {value}"
word_unticked: "{value} : non"
word_if: "{value} si {condition}, sinon {other}"
word_one_if: "1 si {condition}"
word_you_win: vous gagnez
word_you_draw: vous faites match nul
word_you_loss: vous perdez
word_is: "{left} = {right}"
word_is_not: "{left} n’est pas {right}"
word_more: "{left} dépasse {right}"
word_less: "{left} n’atteint pas {right}"
word_at_least: "{left} vaut au moins {right}"
word_at_most: "{left} vaut au plus {right}"
word_min: "la plus petite valeur entre {values}"
word_max: "la plus grande valeur entre {values}"
word_capped: "{value}, au plus {limit}"
word_floored: "{value}, au moins {limit}"
word_round_up: "{value}, en arrondissant au supérieur"
word_round_down: "{value}, en arrondissant à l’inférieur"
word_count: "1 par {member}"
word_count_where: "1 par {member} qui vérifie : {value}"
word_each_where: "{each} par {member} qui vérifie : {value}"
word_sum: "{value} pour chaque {member}, au total"
word_highest: "la plus haute valeur en {value} par {member}"
word_lowest: "la plus basse valeur en {value} par {member}"
word_plus: "plus {value}"
word_only_if: "{value} si {condition}"
word_by: par
word_by_you: "{held} vous"
word_count_held: "{each} par {member} {held}"
word_last: "{value} au dernier tour"
word_each_round: "{value} à chaque tour"
word_each_round_capped: "{value} à chaque tour, au plus {limit} par tour"
word_rounds_where: "{value} par tour où {condition}"
word_from_round: " (dès le tour {n})"
word_your_role: "votre rôle est {side}"
word_your_team: "votre équipe est {side}"
word_has: "on a tiré {card}"
word_has_not: "on n’a pas tiré {card}"
word_your_result: "votre résultat est {result}"
word_most: "vous devancez tous vos rivaux en {value}"
word_most_or_tied: "aucun rival ne vous devance en {value}"
word_tied: "vous êtes en tête à égalité en {value}"
word_not_most: "un rival vous égale ou vous devance en {value}"
word_fewer: "un rival vous devance en {value}"
word_your_lead: "votre avance en {value}"
word_lead_at_least: "vous avez au moins {margin} {value} d’avance"
word_lead_at_most: "vous avez au plus {margin} {value} d’avance"
word_lead_exactly: "vous avez exactement {margin} {value} d’avance"
word_trail_at_least: "vous avez au moins {margin} {value} de retard"
word_trail_at_most: "vous avez au plus {margin} {value} de retard"
word_trail_exactly: "vous avez exactement {margin} {value} de retard"
test: "{mark} sur {dice}"
test_plus: "{least}+"
test_least: "{least} ou plus"
test_most: "{most} ou moins"
test_between: "{least} à {most}"
test_round: le numéro du tour
test_passed: Réussi
test_failed: Raté
word_counted_none: "0 {things}"
name_players: "nb {players}"
name_points: "{Points}"
name_result: Résultat
name_me: vous
name_role: Rôle
name_team: Équipe
name_round: Tour
name_battlefield: Champ de bataille
member_player: "{player}"
member_rival: rival
member_ally: "{player} de votre équipe"
member_team: équipe
member_rival_team: équipe rivale
member_own_team: équipe à vous
member_round: tour
member_own_model: "{model} à vous"
member_model: "{model}"
member_opponent: adversaire
result_win: Victoire
result_draw: Match nul
result_loss: Défaite
edge_north: Nord
edge_east: Est
edge_south: Sud
edge_west: Ouest
range_or_less: "{n} ou moins"
range_or_more: "{n} ou plus"
range_to: "{low} à {high}"
seat: "{Player} {n}"
only_if: "Si {condition}"
players_unknown: "(nb {players})"
points_scored: "{n} {point}|{n} {points}"
already_given: déjà accordé en jeu
house_rule: règle maison
word_nobody: personne
left_blank: "Laissé en blanc, car cela dépend d’une règle maison : {what}"
