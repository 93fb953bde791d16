title: Hostile Monty
tagline: Somebody else got there first.
extends: monty

pitch: >
  There is archeotech hidden in a load of freight, but its present owners are armed and mean to keep
  it. An Arbitrator runs them. One container at most is the Monty, and nobody will know which until
  the shooting stops, so every one of them is worth holding. A variant of The Monty.

summary:
  win: Control the most containers at the end. The Monty counts double.
  end: One round after the players' Lots call the end, or when every container is destroyed.
  differs:
    - You need an Arbitrator, whose force defends the containers. Every gang is an attacker.
    - Up to half your fighters move on in round 1. You call in 1, 2 or 3 more each round, and take
      no Bottle Tests while any are left.
    - You win your Tactics Cards by controlling containers.
    - Otherwise, follow the normal Battle Sequence, starting with a fresh priority roll.

remove:
  - tables.arrival
  - board.zones.deployment

replace:
  board.pieces.container:
    icon: crate
    count: players
    width: 4
    depth: 2
    spread: yes
    keep: {container: 0+}
    example: [{west: 4, north: 4}, {east: 4, south: 4}, {east: 4, north: 4}, {west: 4, south: 4}]

  setup.containers:
    title: Containers
    text: >
      When the terrain is done, the Arbitrator places one [[container|container]] for each player,
      somewhere that a fighter can reach. Number them in the order placed, and show the number with
      a die or a slip of paper.
    brief: The Arbitrator places and numbers one for each player.
  setup.deck:
    title: Starting fighters
    text: >
      Pick up to half of your available fighters to start the battle. The rest are your
      Reinforcements. Nobody may see one of their cards until it is drawn and its fighter placed.
    brief: Pick up to half of your fighters. The rest are Reinforcements.
    rulings:
      deck:
        text: Round down. Shuffle the Reinforcements, face down, as your Fighters deck.
        card: Round down. Shuffle the Reinforcements as your Fighters deck.
        house: The variant was written for an older Monty, which picked Crews differently.
  setup.edges:
    title: Edges
    pick: edges
    by: priority
    text: In priority order, each player picks a board edge that no other player has.
    brief: Each player picks a free edge. Write it down.
  setup.first_fighters:
    title: The gangs wait
    text: No gang starts on the board. They [[moving_on|move on]] in round 1.
    brief: No gang starts on the board. They move on in round 1.

  rules.reinforcements:
    title: Reinforcements
    phase: end
    text: >
      In priority order, each player may draw 1, 2 or 3 cards from their Fighters deck, if it holds
      that many. Declare the number before drawing. The fighters move on from the player's own edge,
      and obey the 1" rule.
    card: >
      In priority order, you may declare 1, 2 or 3 and draw that many. They come on from your own
      edge, and obey the 1" rule.
    rulings:
      own_edge:
        text: Place them with their bases touching that edge, however many were drawn.
        card: Their bases touch that edge.
        house: The variant's own edge conflicts with The Monty's choice of edges.

add:
  props.hostiles: {label: An Arbitrator and their force, before: cards}

  setup.hostiles:
    after: crews
    title: The Arbitrator's force
    text: >
      The Arbitrator decides who holds the goods, and any force will do: Ratskins, say, or plain
      hivers, Guilders, a gang, a Noble House's agents, freelancers or the Adeptus Arbites. It may
      be worth up to 75% of the players' Gang Ratings added together. Up to half of its fighters may
      be held back as Reinforcements.
    brief: >
      It may be worth up to 75% of the players' Gang Ratings added together. Up to half its fighters
      may be held back.
    blank: Limit
  setup.hostiles_deploy:
    before: edges
    stage: Deployment
    title: The Arbitrator deploys
    text: The Arbitrator deploys their force before any player does.
    brief: Their force goes down before any player's.

  rules.hostiles:
    before: retreat
    title: The hostile force
    house: The Arbitrator's place in the battle is not described.
    text: >
      The Arbitrator deploys anywhere, is last in the priority order, and decides whether their own
      force takes Bottle Tests or uses Tactics Cards. Their fighters contest containers, but the
      Arbitrator scores no VP, casts no Lots and does not count as a gang for board size or rewards.
    card: It is last in priority and contests containers, but scores nothing and casts no Lots.
  rules.alliances:
    after: hostiles
    title: Alliances
    text: >
      Players may work together or not, from one action to the next, and no rule holds them to a
      deal. Another gang's fighters always count as enemies, allied or not.
    card: Make any deal you like. Other gangs' fighters are still enemies.
  rules.moving_on:
    after: alliances
    title: The gangs arrive
    phase: action
    rounds: 1
    text: Your starting fighters move on from your own edge as they activate in round 1.
    card: Starting fighters move on from your edge as they activate.
  rules.hostile_reinforcements:
    before: reinforcements
    title: Hostile Reinforcements
    phase: end
    timing: triggered
    text: >
      First thing in the End Phase, the Arbitrator may draw up to D3+1 of their Reinforcements and
      bring them on together from any edge.
    card: The Arbitrator may bring on up to D3+1, together, from any edge.

  record.gang_ratings: {after: tested, label: Combined Gang Ratings, values: 0+}
  record.force_limit:
    after: gang_ratings
    label: Limit for the Arbitrator's force
    text: 75% of the combined Gang Ratings.
    values: 0+
    formula: round_down(gang_ratings x 3 / 4)
    rulings:
      rounding:
        text: Round the limit down.
        house: No rounding is given for the Arbitrator's limit.
        decides: round_down(gang_ratings x 3 / 4) x 4 != gang_ratings x 3
  record.hostile_gangers:
    after: usual_xp
    label: Hostile Gangers
    text: How many this fighter took out; likewise Champions and Leaders.
    per: model
    values: 0+
  record.hostile_champions:
    after: hostile_gangers
    label: Hostile Champions
    per: model
    values: 0+
  record.hostile_leaders: {after: hostile_champions, label: Hostile Leaders, per: model, values: 0+}

  rewards.hostiles:
    after: takedowns
    text: >
      A fighter who takes one of the Arbitrator's fighters Out of Action: 1 XP for a victim of
      Ganger quality, 2 for Champion quality, and 3 for Leader quality or better.
    brief: Each hostile Ganger, Champion or Leader taken out
    per: model
    gain: xp
    amount: hostile_gangers + hostile_champions x 2 + hostile_leaders x 3
    worth: +1, +2 or +3
    rate: +1, +2 or +3
    rulings:
      instead:
        text: This replaces the usual XP. Such a takedown can still be first blood.
        card: These earn no Takedown XP.
        house: It is not said whether XP for the Arbitrator's fighters adds to the usual XP.
