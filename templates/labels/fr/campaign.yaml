# Campaigns and club nights
night_number: "Soirée {n}"
club_rule: "Règle du club : {title}"
club_rule_reason: Cette règle est propre au club et ne fait pas partie du scénario.
club_rules: Règles du club
bye: Exemption|Exemptions
sitting_out: "Sans partie ce soir : {names}"
rating_of: "Valeur {n}"
away_recovery: en convalescence
away_captured: en captivité
met_before: rencontre déjà jouée
never_met: première rencontre
known_yes: Oui

# The standings
standings: Classement
after_night: "Après la soirée {n}"
standings_after: "Classement après la soirée {n}"
before_any_night: Avant la première soirée
score_heading: Score
won_heading: V
drawn_heading: N
lost_heading: D
byes_heading: Ex.
opponents_heading: Adv.
points_in_game: "{n} {point}|{n} {points}"
standings_bye: ", une exemption {n}"
standings_key: "Une victoire (V) vaut {win}, un nul (N) {draw}, une défaite (D) {loss}{bye}. On départage par Adv., le score total des adversaires rencontrés, puis par {points}."

# The club's site
club_intro: Le classement, les tables de chaque soirée et les règles.
club_rank: Rang
club_record: V–N–D
club_rank_chart: Rang après chaque soirée
club_nights: Soirées
club_scenarios: Scénarios
club_no_games: Pas encore de partie.
