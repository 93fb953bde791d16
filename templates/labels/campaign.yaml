# Campaigns and club nights
night_number: "Night {n}"
club_rule: "Club rule: {title}"
club_rule_reason: This is the club's own rule, and no part of the scenario.
club_rules: Club rules
bye: Bye|Byes
sitting_out: "No game tonight: {names}"
rating_of: "Rating {n}"
away_recovery: in recovery
away_captured: captured
met_before: met before
never_met: first meeting
known_yes: "Yes"

# The standings
standings: Standings
after_night: "After night {n}"
standings_after: "Standings after night {n}"
before_any_night: Before the first night
score_heading: Score
won_heading: Won
drawn_heading: Drawn
lost_heading: Lost
byes_heading: Byes
opponents_heading: Opp.
points_in_game: "{n} {point}|{n} {points}"
standings_bye: ", a bye {n}"
standings_key: "A win scores {win}, a draw {draw}, a loss {loss}{bye}. Ties go by Opp., the total score of the opponents met, and then by {points}."

# The club's site
club_intro: The standings, each night's tables and the rules.
club_rank: Rank
club_record: W–D–L
club_rank_chart: Rank after each night
club_nights: Nights
club_scenarios: Scenarios
club_no_games: No games yet.
