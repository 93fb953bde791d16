# Formulas, conditions and values in words. The nouns stand in where a game has none of its own.
noun_player: player|players
noun_model: model|models
noun_point: point|points
die_letter: D
thousands_mark: ","
decimal_mark: "."
list_and: "{items} and {last}"
list_or: "{items} or {last}"
word_yes: "yes"
word_no: "no"
word_none: none
word_and: "{left} and {right}"
word_or: "{left} or {right}"
word_not: "not {value}"
word_unticked: "{value}: no"
word_if: "{value} if {condition}, otherwise {other}"
word_one_if: "1 if {condition}"
word_you_win: you win
word_you_draw: you draw
word_you_loss: you lose
word_is: "{left} is {right}"
word_is_not: "{left} is not {right}"
word_more: "{left} is more than {right}"
word_less: "{left} is less than {right}"
word_at_least: "{left} is at least {right}"
word_at_most: "{left} is at most {right}"
word_min: "the lower of {values}"
word_max: "the higher of {values}"
word_capped: "{value}, at most {limit}"
word_floored: "{value}, at least {limit}"
word_round_up: "{value}, rounded up"
word_round_down: "{value}, rounded down"
word_count: "1 for each {member}"
word_count_where: "1 for each {member} where {value}"
word_each_where: "{each} for each {member} where {value}"
word_sum: "{value} added up for every {member}"
word_highest: "the highest {value} of any {member}"
word_lowest: "the lowest {value} of any {member}"
word_plus: "plus {value}"
word_only_if: "{value} if {condition}"
word_by: by
word_by_you: "{held} you"
word_count_held: "{each} for each {member} {held}"
word_last: "{value} in the last round"
word_each_round: "{value} in each round"
word_each_round_capped: "{value} in each round, at most {limit} a round"
word_rounds_where: "{value} for each round in which {condition}"
word_from_round: " (from round {n})"
word_your_role: "you are the {side}"
word_your_team: "your team is {side}"
word_has: "{card} is drawn"
word_has_not: "{card} is not drawn"
word_your_result: "your result is {result}"
word_most: "you have more {value} than any rival"
word_most_or_tied: "no rival has more {value} than you"
word_tied: "you are tied for the most {value}"
word_not_most: "a rival has at least as many {value} as you"
word_fewer: "a rival has more {value} than you"
word_your_lead: "your lead in {value}"
word_lead_at_least: "you lead by {margin} or more {value}"
word_lead_at_most: "you lead by no more than {margin} {value}"
word_lead_exactly: "you lead by exactly {margin} {value}"
word_trail_at_least: "you trail by {margin} or more {value}"
word_trail_at_most: "you are no more than {margin} {value} behind"
word_trail_exactly: "you trail by exactly {margin} {value}"
test: "{mark} on {dice}"
test_plus: "{least}+"
test_least: "{least} or more"
test_most: "{most} or less"
test_between: "{least} to {most}"
test_round: the round’s number
test_passed: Passed
test_failed: Failed
word_counted_none: "no {things}"
name_players: "number of {players}"
name_points: "{Points}"
name_result: Result
name_me: you
name_role: Role
name_team: Team
name_round: Round
name_battlefield: Battlefield
member_player: "{player}"
member_rival: rival
member_ally: "{player} in your team"
member_team: team
member_rival_team: rival team
member_own_team: team of yours
member_round: round
member_own_model: "{model} of yours"
member_model: "{model}"
member_opponent: opponent
result_win: Win
result_draw: Draw
result_loss: Loss
edge_north: North
edge_east: East
edge_south: South
edge_west: West
range_or_less: "{n} or less"
range_or_more: "{n} or more"
range_to: "{low} to {high}"
seat: "{Player} {n}"
only_if: "If {condition}"
players_unknown: "(number of {players})"
points_scored: "{n} {point}|{n} {points}"
already_given: already given in play
house_rule: house rule
word_nobody: nobody
left_blank: "Left blank, as it rests on a house rule: {what}"
