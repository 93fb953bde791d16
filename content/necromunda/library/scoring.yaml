# Worksheet boxes and rewards that several scenarios share.
record:
  round: {label: Round, values: 1+}
  last_round:
    label: Last round
    former_label: The last round is
    text: Write it in once a rule says when to stop.
    values: 1+

  vp_pairs:
    label: Reputation for VP
    former_label: Pairs of VP
    text: 1 for every 2 VP.
    per: player
    formula: round_down(points / 2)
    rulings:
      rounding:
        text: An odd VP earns nothing.
        house: No rounding is given for Reputation from VP.
        decides: round_down(points / 2) x 2 != points

  crew_rating: {label: Crew Rating, per: player, values: 0+, known: available_cost}
  underdog:
    label: Underdog
    text: Tick if you are one.
    per: player
    values: yes/no
    formula: lowest(crew_rating) > 0 and crew_rating < sum(rival, crew_rating) / (players - 1)
    rulings:
      margin:
        text: An Underdog's rating is below its opponents' average.
        house: The Underdog rules are not part of the scenario's text.
        decides: yes
  option_xp: {label: Underdog Option XP, per: player, values: 0+, if: underdog}
  option_reputation: {label: Underdog Option Reputation, per: player, values: 0+, if: underdog}

  first_meeting:
    label: First meeting
    text: If you have never fought this gang, pick one.
    per: opponent
    choices: {reputation: Reputation, xp: XP}
  meeting_roll:
    label: First-meeting roll
    former_label: Diversity roll
    per: opponent
    timing: after
    roll: D3
    if: first_meeting == reputation or first_meeting == xp
    when: Only for a first meeting

  leader: {label: Leader, per: model, values: yes/no, unique: player}
  played: {label: Took part, per: model, values: yes/no}
  on_board: {label: Still on board, per: model, values: yes/no}
  usual_xp:
    label: Takedown XP
    text: The usual XP for taking enemies Out of Action.
    per: model
    values: 0+
  first_blood: {label: First blood, per: model, values: yes/no, unique: yes}

must:
  last_round:
    holds: round <= last_round
    text: The battle cannot go on after its last round.

rewards:
  took_part:
    text: Each fighter who took part, by reaching the board.
    brief: Each fighter who took part
    per: model
    gain: xp
    amount: 1
    if: played
  # For scenarios that do not say what taking part means.
  took_part_undefined:
    text: Each fighter who took part.
    brief: Each fighter who took part
    per: model
    gain: xp
    amount: 1
    if: played
  takedowns:
    text: A fighter who takes an enemy Out of Action.
    brief: Enemies taken Out of Action
    per: model
    gain: xp
    amount: usual_xp
    worth: As usual
  first_blood:
    text: The first fighter in the battle to take an enemy Out of Action.
    brief: First blood
    per: model
    gain: xp
    amount: 1
    if: first_blood
  winning_leader:
    text: The winning gang's Leader, if they took part.
    brief: You won, and your Leader took part
    per: model
    gain: xp
    amount: 1
    if: result == win and leader and played
  diversity_xp:
    text: >
      Diversity Incentive: a gang, for each opponent it meets for the first time, if it chooses XP
      instead of Reputation. It shares this XP freely among its fighters who took part.
    brief: Each first meeting, for XP
    per: opponent
    gain: xp
    amount: meeting_roll + 1
    if: first_meeting == xp
  option_xp:
    text: An Underdog, if its option gives XP.
    brief: Any from your Underdog Option
    gain: xp
    amount: option_xp
    worth: Varies

  opponents:
    text: Every gang, for each opposing gang.
    brief: Each opposing gang
    per: opponent
    gain: reputation
    amount: 1
  winner:
    text: The winner, if there is one.
    brief: You won
    gain: reputation
    amount: 1
    if: result == win
  glory:
    text: Every gang, for every 2 VP it scored.
    brief: Every 2 VP you scored
    gain: reputation
    amount: vp_pairs
    worth: +1
    rulings:
      rounding:
        text: An odd VP earns nothing.
        house: No rounding is given for Reputation from VP.
  loser:
    text: Each gang that lost.
    brief: You lost
    gain: reputation
    amount: -1
    if: result == loss
  diversity_reputation:
    text: >
      Diversity Incentive: a gang, for each opponent it meets for the first time, if it chooses
      Reputation instead of XP.
    brief: Each first meeting, for Reputation
    per: opponent
    gain: reputation
    amount: meeting_roll
    if: first_meeting == reputation
  option_reputation:
    text: An Underdog, if its option gives Reputation.
    brief: Any from your Underdog Option
    gain: reputation
    amount: option_reputation
    worth: Varies
