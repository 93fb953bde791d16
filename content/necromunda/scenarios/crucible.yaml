title: The Crucible
tagline: A chance meeting, and a hard lesson for the young.
game: necromunda
players: 2-4
credit: {author: Killer Shrike, source: killershrike.com}

pitch: >
  Nobody planned this fight. A few youngsters from rival gangs have turned the same corner at the
  same moment, help is a long way off, and they are about to find out what they are made of.
  Written for Necromunda 2017.

summary:
  win: >
    Take the most enemy starting fighters Out of Action, and keep your own in the fight.
    Reinforcements are worth nothing.
  end: When any one gang has none of its starting crew on the board.
  differs:
    - Each gang starts with just three fighters, drawn at random, and no Tactics Cards.
    - Nobody may Charge in round 1, and there are no Bottle Tests.
    - Reinforcements arrive from a random edge.

battlefields:
  zone_mortalis: Zone Mortalis
  sector_mechanicus: Sector Mechanicus

board:
  sizes:
    tiles: {if: battlefield == zone_mortalis, width: 2, tiles: yes, text: 4 to 6 tiles}
    open: {width: 24, text: 24" to 36" square}
  zones:
    clearing: {label: Fighters start here (no obstacles at first), shape: circle, radius: 6}
  pieces:
    fighter:
      label: first fighter
      per: player
      by: priority
      size: 1
      suggest: no
      keep:
        centre: within 6
        enemy: {if: players == 2, from: fighter, least: 6, most: 9}
        enemies:
          if: players > 2
          from: fighter
          least: 6
          most: 9
          house: The deployment distances assume a single enemy.

props:
  tiles: {use: tiles, count: 4, at_least: yes}
  terrain: {use: terrain}
  barricades: {label: Barricades or guard rails, count: players x 2}
  cards: {use: cards}

tables:
  battlefield:
    use: battlefield
    house: No way is given to settle a dispute over the battlefield.
  reinforcements:
    title: Reinforcements table
    house: The Reinforcements table is missing.
    text: Count the current round.
    roll: D6 + round
    rows:
      4 or less: None.
      5-6: 1 fighter.
      7-8: 2 fighters.
      9+: 3 fighters.
  random_edge:
    title: Which edge?
    house: The Random Edge option is not part of the scenario's text.
    text: Agree on north. Each player rolls once in each End Phase.
    roll: D6
    rows:
      1: North.
      2: East.
      3: South.
      4: West.
      5-6: Roll again.

setup:
  battlefield:
    use: battlefield
    text: Play on a Zone Mortalis or a Sector Mechanicus.
  tiles:
    title: Lay the tiles
    if: battlefield == zone_mortalis
    when: Zone Mortalis
    text: Lay 4 to 6 tiles in the usual way, with as few walls in the middle as you can.
    brief: Use 4 to 6, with few walls in the middle.
  terrain:
    title: Build the board
    if: battlefield == sector_mechanicus
    when: Sector Mechanicus
    text: Build a board from 24" to 36" square in the usual way.
    brief: Make it from 24" to 36" square.
  clearing:
    title: Clear the centre
    text: As you build the board, keep obstacles and scatter terrain more than 6" from the centre.
    brief: As you build, put no obstacles or scatter within 6" of it.

  underdogs:
    use: underdogs
    stage: Crews and Tactics
    text: An Underdog takes either the Reputation or the XP Underdog Option.
    brief: An Underdog takes the Reputation or the XP option.
    rulings:
      options:
        text: >
          An Underdog's Crew Rating, the cost of all its available fighters, is below its opponents'
          average. The options are your group's own; if it has none, play without.
        card: >
          An Underdog's available fighters cost less than its opponents' do on average. Use your
          group's own options, if any.
        house: The Underdog rules are not part of the scenario's text.
  starting_crew:
    title: Starting crews
    text: >
      Sort your available fighters' cards into two decks: one of Juves and Gangers, leaving out
      Specialists, and one of everybody else. Shuffle the first and draw 3, as for Random Selection
      (3). These fighters are your **starting crew**. If that deck runs out, shuffle the second and
      draw from it until you have 3 or there is nobody left.
    brief: >
      Draw 3 Juves or Gangers (no Specialists) at random. If you have too few, draw from your other
      fighters.
  reinforcements_deck:
    title: Reinforcements decks
    text: >
      Shuffle all your remaining fighters' cards together as your Reinforcements deck. You may leave
      out as many of them as you like, even all.
    brief: Shuffle your other fighters, leaving out any you like.
  tactics:
    title: Tactics Cards
    text: >
      Nobody starts with a hand. Remove every card that is played at the start of a battle, and
      shuffle the rest.
    brief: >
      You have no hand. Remove the cards that are played at the start of a battle, and shuffle the
      rest.

  priority:
    use: priority
    stage: Deployment
    text: Roll for priority as usual.
    brief: Use this order to deploy.
  first_fighters:
    title: First fighters
    by: priority
    text: >
      The player with priority places one of their starting crew within 6" of the centre. In
      priority order, each other player does the same, but must also place theirs from 6" to 9" away
      from the enemy fighter.
    brief: Place one each, within 6" of the centre and 6" to 9" from the enemy.
    rulings:
      crowded:
        if: players > 2
        text: >
          Stay at least 6" from every enemy and within 9" of one. If need be, go just beyond 6" from
          the centre.
        card: >
          Stay at least 6" from every enemy and within 9" of one. If need be, go just beyond 6" from
          the centre.
        house: The deployment distances assume a single enemy.
  companions:
    title: The rest of the crew
    text: Each player then places the rest of their starting crew within 1" of their first fighter.
    brief: Place them within 1" of your first fighter.
  cover:
    title: Cover or a card
    by: priority
    text: >
      In priority order, each player may either draw 1 Tactics Card, or place up to 2 pieces of
      scatter terrain anywhere on the board, even in the centre. These must be modest, like a
      barricade or a guard rail.
    brief: Draw 1 Tactics Card, or place up to 2 small scatter pieces anywhere, even in the centre.

rules:
  no_charge:
    title: Caught off guard
    phase: action
    rounds: 1
    text: Nobody may Charge in round 1.
    card: Nobody may Charge.
  no_bottle_tests: {use: no_bottle_tests}
  random_edge:
    title: Random Edge
    timing: triggered
    table: random_edge
    text: This option decides where every gang's Reinforcements arrive.
    card: Reinforcements come on from an edge picked at random.

  escape:
    title: Escape
    phase: end
    text: >
      As the End Phase starts, any Active or Pinned fighter within 1" of a board edge may escape.
      They leave the board but are not Out of Action. Shuffle their card into the Reinforcements
      deck.
    card: >
      First, any Active or Pinned fighter within 1" of an edge may leave. They are not Out of
      Action; shuffle their card into the Reinforcements deck.
    rulings:
      returning:
        text: A starting fighter who comes back is still starting crew, with no XP for arriving.
        card: A starting fighter who comes back is still starting crew.
        house: A starting fighter can escape and be drawn again.
  normal_steps:
    title: Normal steps
    phase: end
    text: Play the usual steps of the End Phase.
    card: Play Recovery and Rally as usual.
  survival:
    title: Survival
    phase: end
    text: Each starting fighter still on the board gains 1 XP, up to 5 XP each over the battle.
    card: Each starting fighter on the board gains 1 XP, up to 5 each over the battle.
  end_check:
    title: Check for the end
    phase: end
    house: Both Reinforcements and the ending are said to close the End Phase.
    text: See whether the battle ends now, after Survival and before any Reinforcements arrive.
    card: If the battle ends now, no Reinforcements arrive.
  reinforcements:
    title: Reinforcements
    phase: end
    timing: triggered
    table: reinforcements
    text: >
      As the very last step, each player finds how many Reinforcements they may draw, from a D6 plus
      the rounds fought so far. In priority order, they bring them on from a [[random_edge]], each
      base touching that edge. In a Sector Mechanicus they may arrive on a raised platform that
      reaches the edge. A player with no Reinforcements left may draw 1 Tactics Card.
    card: >
      Each player rolls D6 + the rounds fought, for how many they may draw. In priority order, bring
      them on touching a Random Edge; a platform at that edge is allowed. A player with none left
      may draw 1 Tactics Card.

  crew_gone:
    title: A crew is gone
    section: ending
    text: >
      When an End Phase closes, the battle stops at once if any one gang has none of its starting
      crew on the board.
    card: Stop if, as an End Phase closes, any one gang has none of its starting crew on the board.

record:
  round: {use: round}
  takedowns:
    label: Enemy starting fighters taken out
    per: player
    values: 0+
  starters_left:
    label: Starting fighters left
    text: Yours, on the board at the end.
    per: player
    formula: count(model, starter and on_board)
  starters_lost:
    label: Starting fighters lost
    text: Yours, Out of Action.
    per: player
    formula: count(model, starter and fell)
  bloodless:
    label: Bloodless
    text: No starting fighter of any gang went Out of Action.
    values: yes/no
    formula: total(starters_lost + takedowns) == 0
  outlasted:
    label: Gangs outlasted
    text: Those that left the battlefield before yours.
    per: player
    formula: count(player, starters_left == 0) if starters_left > 0 else 0
    rulings:
      left:
        text: You end with starting crew on the board, and it does not.
        house: It is not said when a gang has left the battlefield.
        decides: yes
  # Not the library's, which a roster fills in for a crew of everyone who is eligible.
  crew_rating: {label: Crew Rating, per: player, values: 0+}
  underdog: {use: underdog}
  option_xp: {use: option_xp}
  option_reputation: {use: option_reputation}
  first_meeting:
    label: First meeting
    text: Tick if you have never fought this gang.
    per: opponent
    values: yes/no
  leader: {use: leader}
  starter: {label: Starting crew, per: model, values: yes/no}
  end_phases:
    label: End Phases
    text: Tick one for each that a starting fighter survives on the board.
    per: model
    values: 0+
    ticks: 5
  on_board: {use: on_board}
  fell: {label: Out of Action, per: model, values: yes/no}
  arrived: {label: Came on later, per: model, values: yes/no}
  usual_xp: {use: usual_xp}

must:
  fallen:
    holds: not (fell and on_board)
    text: A fighter cannot be both Out of Action and still on the board.
  crew:
    per: player
    holds: count(model, starter) <= 3
    text: A starting crew has at most 3 fighters.
  takedowns:
    holds: takedowns <= sum(rival, 3 - starters_left)
    text: It took out more starting fighters than its enemies can have lost.
  casualties:
    holds: total(takedowns + starters_left) <= 3 x players
    text: More starting fighters were taken out than the gangs can have lost.
  blood:
    holds: not bloodless or total(starters_lost + takedowns) == 0
    text: The battle was not bloodless if a starting fighter went Out of Action.

victory:
  text: >
    A gang scores 1 VP for each enemy starting fighter that it takes Out of Action. Reinforcements
    are worth nothing.
  points: takedowns
  rulings:
    cause:
      text: If a fighter succumbs later or falls, the VP goes to the enemy who caused it, if any.
      house: A fighter can go Out of Action without being attacked.
  results:
    - if: bloodless
      is: draw
      text: No starting fighter at all went Out of Action.
    - {if: lead > 0, is: win, text: More VP than any other gang.}
    - if: count(player, lead == 0) > 0
      is: draw
      text: Every gang, if there is a tie for the most VP.
    - {is: loss, text: Any other gang.}

rewards:
  takedowns: {use: takedowns}
  survival:
    text: A starting fighter, for each End Phase on the board, up to 5 XP in all.
    brief: "Starting fighters: each End Phase, up to 5"
    per: model
    gain: xp
    amount: min(end_phases, 5)
    worth: +1
    rate: +1
    if: starter
    on_the_spot: yes
  arrived:
    text: Each fighter who came on as a Reinforcement.
    brief: Each Reinforcement who came on
    per: model
    gain: xp
    amount: 1
    if: arrived and not starter
    rulings:
      once:
        card: Not a returning starter.
        decides: arrived and starter
        house: A starting fighter can escape and be drawn again.
  winning_leader:
    use: winning_leader
    text: The winning gang's Leader, even if they never arrived.
    brief: "You won: your Leader, even if absent"
    if: result == win and leader
  option_xp: {use: option_xp}
  winner: {use: winner}
  first_meeting:
    text: Every gang, for each opponent it had never fought.
    brief: Each first meeting
    per: opponent
    gain: reputation
    amount: 1
    if: first_meeting
  outlasted:
    text: Every gang, for each other gang that left the battlefield before it.
    brief: Each gang that left before yours
    gain: reputation
    amount: outlasted
    worth: +1
    rulings:
      left:
        text: That is, you end with starting crew on the board and it does not.
        house: It is not said when a gang has left the battlefield.
  wiped_out:
    text: A gang whose whole starting crew went Out of Action.
    brief: Your whole starting crew went Out of Action
    gain: reputation
    amount: -1
    if: starters_lost > 0 and starters_lost == count(model, starter)
  bloodless:
    text: Every gang, if no starting fighter at all went Out of Action.
    brief: No starting fighter at all went Out of Action
    gain: reputation
    amount: -1
    if: bloodless
  option_reputation: {use: option_reputation}
