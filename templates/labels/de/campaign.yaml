# Campaigns and club nights
night_number: "Abend {n}"
club_rule: "Clubregel: {title}"
club_rule_reason: Diese Regel stammt vom Club und gehört nicht zum Szenario.
club_rules: Clubregeln
bye: Freilos|Freilose
sitting_out: "Heute spielfrei: {names}"
rating_of: "Wert {n}"
away_recovery: in Genesung
away_captured: in Gefangenschaft
met_before: schon begegnet
never_met: erste Begegnung
known_yes: Ja

# The standings
standings: Rangliste
after_night: "Nach Abend {n}"
standings_after: "Rangliste nach Abend {n}"
before_any_night: Vor dem ersten Abend
score_heading: Stand
won_heading: S
drawn_heading: U
lost_heading: N
byes_heading: Frei
opponents_heading: Geg.
points_in_game: "{n} {point}|{n} {points}"
standings_bye: ", ein Freilos {n}"
standings_key: "Ein Sieg (S) zählt {win}, ein Unentschieden (U) {draw}, eine Niederlage (N) {loss}{bye}. Bei Gleichstand entscheidet Geg., der Gesamtstand der bisherigen Gegner, danach entscheiden {points}."

# The club's site
club_intro: Die Rangliste, die Tische jedes Abends und die Regeln.
club_rank: Rang
club_record: S–U–N
club_rank_chart: Rang nach jedem Abend
club_nights: Abende
club_scenarios: Szenarien
club_no_games: Noch keine Spiele.
