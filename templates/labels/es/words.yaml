# Formulas, conditions and values in words. The nouns stand in where a game has none of its own.
noun_player: jugador|jugadores
noun_model: miniatura|miniaturas
noun_point: punto|puntos
die_letter: D
thousands_mark: "\u00a0"
decimal_mark: ","
list_and: "{items} y {last}"
list_or: "{items} o {last}"
word_yes: sí
word_no: "no"
word_none: nada
word_and: "{left} y {right}"
word_or: "{left} o {right}"
word_not: "no se cumple: {value}"
word_unticked: "{value}: no"
word_if: "{value} si {condition}; si no, {other}"
word_one_if: "1 si {condition}"
word_you_win: ganas
word_you_draw: empatas
word_you_loss: pierdes
word_is: "{left} = {right}"
word_is_not: "{left} no es {right}"
word_more: "{left} es más de {right}"
word_less: "{left} es menos de {right}"
word_at_least: "{left} es al menos {right}"
word_at_most: "{left} es como máximo {right}"
word_min: "el menor valor entre {values}"
word_max: "el mayor valor entre {values}"
word_capped: "{value}, como máximo {limit}"
word_floored: "{value}, como mínimo {limit}"
word_round_up: "{value}, redondeando hacia arriba"
word_round_down: "{value}, redondeando hacia abajo"
word_count: "1 por cada {member}"
word_count_where: "1 por cada {member} que cumpla: {value}"
word_each_where: "{each} por cada {member} que cumpla: {value}"
word_sum: "la suma de {value} de cada {member}"
word_highest: "el valor más alto de {value} de cualquier {member}"
word_lowest: "el valor más bajo de {value} de cualquier {member}"
word_plus: "más {value}"
word_only_if: "{value} si {condition}"
word_by: por
word_by_you: "{held} ti"
word_count_held: "{each} por cada {member} {held}"
word_last: "{value} en la última ronda"
word_each_round: "{value} en cada ronda"
word_each_round_capped: "{value} en cada ronda, como máximo {limit} por ronda"
word_rounds_where: "{value} por cada ronda en la que {condition}"
word_from_round: " (desde la ronda {n})"
word_your_role: "tu papel es {side}"
word_your_team: "tu equipo es {side}"
word_has: "ha salido {card}"
word_has_not: "no ha salido {card}"
word_your_result: "tu resultado es {result}"
word_most: "tienes más {value} que cualquier rival"
word_most_or_tied: "ningún rival tiene más {value} que tú"
word_tied: "empatas en cabeza en {value}"
word_not_most: "un rival te iguala o te supera en {value}"
word_fewer: "un rival tiene más {value} que tú"
word_your_lead: "tu ventaja en {value}"
word_lead_at_least: "llevas al menos {margin} {value} de ventaja"
word_lead_at_most: "llevas como máximo {margin} {value} de ventaja"
word_lead_exactly: "llevas exactamente {margin} {value} de ventaja"
word_trail_at_least: "llevas al menos {margin} {value} de desventaja"
word_trail_at_most: "llevas como máximo {margin} {value} de desventaja"
word_trail_exactly: "llevas exactamente {margin} {value} de desventaja"
test: "{mark} en {dice}"
test_plus: "{least}+"
test_least: "{least} o más"
test_most: "{most} o menos"
test_between: "{least} a {most}"
test_round: el número de la ronda
test_passed: Éxito
test_failed: Fallo
word_counted_none: "0 {things}"
name_players: "número de {players}"
name_points: "{Points}"
name_result: Resultado
name_me: tú
name_role: Papel
name_team: Equipo
name_round: Ronda
name_battlefield: Campo de batalla
member_player: "{player}"
member_rival: rival
member_ally: "{player} de tu equipo"
member_team: equipo
member_rival_team: equipo rival
member_own_team: equipo tuyo
member_round: ronda
member_own_model: "{model} de tu bando"
member_model: "{model}"
member_opponent: oponente
result_win: Victoria
result_draw: Empate
result_loss: Derrota
edge_north: Norte
edge_east: Este
edge_south: Sur
edge_west: Oeste
range_or_less: "{n} o menos"
range_or_more: "{n} o más"
range_to: "{low} a {high}"
seat: "{Player} {n}"
only_if: "Si {condition}"
players_unknown: "(número de {players})"
points_scored: "{n} {point}|{n} {points}"
already_given: ya concedido en la partida
house_rule: regla de la casa
word_nobody: nadie
left_blank: "En blanco, pues depende de una regla de la casa: {what}"
