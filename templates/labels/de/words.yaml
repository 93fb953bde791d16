# Formulas, conditions and values in words. The nouns stand in where a game has none of its own.
noun_player: Spieler|Spieler
noun_model: Modell|Modelle
noun_point: Punkt|Punkte
die_letter: W
thousands_mark: "."
decimal_mark: ","
list_and: "{items} und {last}"
list_or: "{items} oder {last}"
word_yes: ja
word_no: nein
word_none: nichts
word_and: "{left} und {right}"
word_or: "{left} oder {right}"
word_not: "nicht gilt: {value}"
word_unticked: "{value}: nein"
word_if: "{value}, wenn {condition}, sonst {other}"
word_one_if: "1, wenn {condition}"
word_you_win: du gewinnst
word_you_draw: du unentschieden spielst
word_you_loss: du verlierst
word_is: "{left} = {right}"
word_is_not: "{left} nicht {right} ist"
word_more: "{left} über {right} liegt"
word_less: "{left} unter {right} liegt"
word_at_least: "{left} mindestens {right} ist"
word_at_most: "{left} höchstens {right} ist"
word_min: "der niedrigere Wert von {values}"
word_max: "der höhere Wert von {values}"
word_capped: "{value}, höchstens {limit}"
word_floored: "{value}, mindestens {limit}"
word_round_up: "{value}, aufgerundet"
word_round_down: "{value}, abgerundet"
word_count: "1 je {member}"
word_count_where: "1 je {member}, sofern {value}"
word_each_where: "{each} je {member}, sofern {value}"
word_sum: "{value} je {member}, zusammengezählt"
word_highest: "der höchste Wert für {value} je {member}"
word_lowest: "der niedrigste Wert für {value} je {member}"
word_plus: "plus {value}"
word_only_if: "{value}, wenn {condition}"
word_by: von
word_by_you: "{held} dir"
word_count_held: "{each} je {member}, {held}"
word_last: "{value} in der letzten Runde"
word_each_round: "{value} in jeder Runde"
word_each_round_capped: "{value} in jeder Runde, höchstens {limit} je Runde"
word_rounds_where: "{value} für jede Runde, in der {condition}"
word_from_round: " (ab Runde {n})"
word_your_role: "deine Rolle {side} ist"
word_your_team: "dein Team {side} ist"
word_has: "{card} gezogen ist"
word_has_not: "{card} nicht gezogen ist"
word_your_result: "dein Ergebnis {result} ist"
word_most: "du mehr {value} hast als jeder Gegner"
word_most_or_tied: "kein Gegner mehr {value} hat als du"
word_tied: "du an der Spitze gleichauf liegst ({value})"
word_not_most: "ein Gegner mindestens so viele {value} hat wie du"
word_fewer: "ein Gegner mehr {value} hat als du"
word_your_lead: "dein Vorsprung ({value})"
word_lead_at_least: "du um mindestens {margin} {value} führst"
word_lead_at_most: "du um höchstens {margin} {value} führst"
word_lead_exactly: "du um genau {margin} {value} führst"
word_trail_at_least: "du um mindestens {margin} {value} zurückliegst"
word_trail_at_most: "du um höchstens {margin} {value} zurückliegst"
word_trail_exactly: "du um genau {margin} {value} zurückliegst"
test: "{mark} mit {dice}"
test_plus: "{least}+"
test_least: "{least} oder mehr"
test_most: "{most} oder weniger"
test_between: "{least} bis {most}"
test_round: die Rundenzahl
test_passed: Bestanden
test_failed: Misslungen
word_counted_none: "keine {things}"
name_players: "Anzahl {players}"
name_points: "{Points}"
name_result: Ergebnis
name_me: du
name_role: Rolle
name_team: Team
name_round: Runde
name_battlefield: Schlachtfeld
member_player: "{player}"
member_rival: Gegner
member_ally: "{player} in deinem Team"
member_team: Team
member_rival_team: Gegnerteam
member_own_team: Team von dir
member_round: Runde
member_own_model: "{model} von dir"
member_model: "{model}"
member_opponent: Gegner
result_win: Sieg
result_draw: Unentschieden
result_loss: Niederlage
edge_north: Norden
edge_east: Osten
edge_south: Süden
edge_west: Westen
range_or_less: "{n} oder weniger"
range_or_more: "{n} oder mehr"
range_to: "{low} bis {high}"
seat: "{Player} {n}"
only_if: "Wenn {condition}"
players_unknown: "(Anzahl {players})"
points_scored: "{n} {point}|{n} {points}"
already_given: schon im Spiel vergeben
house_rule: Hausregel
word_nobody: niemand
left_blank: "Bleibt offen, da es auf einer Hausregel beruht: {what}"
