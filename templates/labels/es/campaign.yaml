# Campaigns and club nights
night_number: "Jornada {n}"
club_rule: "Regla del club: {title}"
club_rule_reason: Es una regla propia del club, y no forma parte del escenario.
club_rules: Reglas del club
bye: Descanso|Descansos
sitting_out: "Hoy sin partida: {names}"
rating_of: "Valor {n}"
away_recovery: en recuperación
away_captured: en cautiverio
met_before: ya se enfrentaron
never_met: primer encuentro
known_yes: Sí

# The standings
standings: Clasificación
after_night: "Tras la jornada {n}"
standings_after: "Clasificación tras la jornada {n}"
before_any_night: Antes de la primera jornada
score_heading: Total
won_heading: G
drawn_heading: E
lost_heading: P
byes_heading: Desc.
opponents_heading: Riv.
points_in_game: "{n} {point}|{n} {points}"
standings_bye: ", un descanso {n}"
standings_key: "Una victoria (G) vale {win}, un empate (E) {draw}, una derrota (P) {loss}{bye}. Se desempata por Riv., la suma de los totales de los rivales enfrentados, y luego por {points}."

# The club's site
club_intro: La clasificación, las mesas de cada jornada y las reglas.
club_rank: Puesto
club_record: G–E–P
club_rank_chart: Puesto tras cada jornada
club_nights: Jornadas
club_scenarios: Escenarios
club_no_games: Aún no hay partidas.
