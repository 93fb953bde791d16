title: The Monty
tagline: Blind Box Looting
game: necromunda
players: 2-4
credit: {author: Killer Shrike, source: killershrike.com}

pitch: >
  Word is that some locals have dug up archeotech and hidden it in a load of freight, to be smuggled
  uphive and sold. No gang can afford to let a rival have it. One container at most is the Monty,
  and nobody will know which until the shooting stops, so every one of them is worth holding.

summary:
  win: Control the most containers at the end. The Monty counts double.
  end: One round after the players' Lots call the end, or when every container is destroyed.
  differs:
    - Every gang is an attacker, and starts with just one fighter on the board.
    - You call in 1, 2 or 3 more each round, and take no Bottle Tests while any are left.
    - You win your Tactics Cards by controlling containers.
    - Otherwise, follow the normal Battle Sequence, starting with a fresh priority roll.

battlefields:
  zone_mortalis: Zone Mortalis
  sector_mechanicus: Sector Mechanicus
  hybrid: Hybrid

let:
  objectives: players
  fewest_tiles: players + 2
  shortest_side: players x 9

board:
  sizes:
    tiles:
      if: battlefield == zone_mortalis
      width: 2 if players == 2 else 3
      depth: 2
      tiles: yes
      text: at least $fewest_tiles tiles
    open:
      if: battlefield == sector_mechanicus
      width: shortest_side
      text: at least $shortest_side" a side
    hybrid: {width: shortest_side, text: no set size}
  zones:
    deployment: {label: First fighters, shape: band, edge: own, depth: 3}
  pieces:
    container:
      icon: crate
      count: players
      width: 4
      depth: 2
      keep: {corner: 6-9, container: 9+}

props:
  tiles: {use: tiles, count: players + 2, at_least: yes}
  terrain: {use: terrain}
  containers: {label: Armoured containers, count: players}
  wrecks: {label: Smoke markers, count: players}
  scatter_die: {label: Scatter die, count: 1}
  cards: {use: cards}

tables:
  battlefield: {use: battlefield}
  arrival:
    title: Edge for a draw of 3
    roll: D3
    rows:
      1: The edge to your left.
      2: The facing edge.
      3: The edge to your right.
  monty_test:
    title: Is this the Monty?
    roll: D6 + tested
    rows:
      5 or less: No. Go on to the next.
      6+: This is the Monty. Stop rolling.
    on_card: no

setup:
  battlefield: {use: battlefield}
  priority:
    use: priority
    text: Some of the steps below go in priority order, which is rolled as usual.
    brief: For the steps that go in turn.
  tiles:
    title: Lay the tiles
    if: battlefield == zone_mortalis
    when: Zone Mortalis
    text: >
      Use at least 4 tiles for two gangs, 5 for three and 6 for four. Build the board by Player
      Agreement or, if you cannot agree, by the Standard method.
    brief: Use at least $fewest_tiles tiles, laid by agreement.
  terrain:
    title: Build the board
    if: battlefield == sector_mechanicus
    when: Sector Mechanicus
    text: >
      Each side is at least 18" for two gangs, 27" for three and 36" for four. Build the board by
      Player Agreement or, if you cannot agree, by the Standard method.
    brief: Make it at least $shortest_side" on each side, built by agreement.
  containers:
    title: Containers
    by: priority
    text: >
      When the terrain is done, each player in priority order must place one
      [[container|container]], from 6" to 9" away from a corner and at least 9" from every other
      container, somewhere that a fighter can reach. Number them in the order placed, and show the
      number with a die or a slip of paper.
    brief: Place one each, 6" to 9" from a corner and at least 9" apart. Number them in that order.
    rulings:
      measuring:
        text: >
          Measure to a container's nearest part; two may share a corner. If there is no room for
          one, shift the earlier ones as little as you can.
        card: Measure those distances between nearest parts. Two may share a corner.
        house: No measuring point is given, and early containers can block later ones.

  crews: {use: crews}
  underdogs: {use: underdogs}
  recovery: {use: recovery}
  tactics:
    title: Tactics Cards
    timing: secret
    text: >
      Pick one Tactics Card from your deck for each container. Lay them face down in a row, each
      under a die that shows its container's number. They cannot be read or played while face down.
      You have no opening hand, unless an Underdog Option, a skill, a Hanger-on or the like gives
      you extra cards; pick those from the rest of your deck. No other cards are used.
    brief: >
      Pick one for each container, and lay each face down under its number. You have no hand, unless
      a rule gives you extra cards.
  deck:
    title: Fighters deck
    timing: secret
    text: >
      You may secretly hold back the card of one fighter who can infiltrate. Shuffle the rest of
      your Crew well, face down, as your Fighters deck, and put the held card on top. Nobody may see
      a card until it is drawn and its fighter placed; after that it is public.
    brief: Shuffle your Crew face down. You may put one fighter who can infiltrate on top.

  edges:
    stage: Deployment
    title: Edges
    pick: edges
    by: priority
    text: >
      The player with priority picks a board edge as their own. With two gangs, the opponent takes
      the facing edge. With more, the others each pick a free edge in priority order.
    brief: Highest priority picks first. If only two play, they face each other.
  first_fighters:
    title: First fighters
    by: priority
    text: >
      In priority order, each player draws 1 card and places that fighter within 3" of their own
      edge. A fighter who can infiltrate goes instead anywhere that is at least 6" from every enemy
      and out of their line of sight. Either may be placed at any height. Nobody else starts on the
      board.
    brief: >
      Draw 1 and place them within 3" of your edge. An infiltrator goes anywhere at least 6" from
      every enemy and out of their sight.

profiles:
  container:
    title: Armoured container
    stats: {Toughness: 5, Wounds: 3, Save: 4+}
    text: >
      Use big models of similar size, from an oversized box to a Munitorum Armoured Container. It
      cannot be moved or carried, never takes Flesh Wounds, and ignores all Weapon Traits except
      Melta and [[demolition]]. At 0 Wounds it is destroyed with whatever it holds. Leave the wreck
      on the board, marked with smoke or a token.
    card: >
      It cannot be moved, takes no Flesh Wounds, and ignores all Weapon Traits but Melta and
      Demolition. At 0 Wounds it is destroyed with whatever it holds; mark the wreck and leave it.

rules:
  retreat:
    title: Retreating
    side: front
    text: >
      An Active or Pinned fighter may move off any edge. Put their card at the bottom of your
      Fighters deck. If drawn again, they return exactly as they left. Nothing heals or reloads:
      weapons stay Out of Ammo, Scarce or the like, and status markers, lost Wounds and any Flesh
      Wound all remain.
    card: >
      An Active or Pinned fighter may leave by any edge. Their card goes to the bottom of the deck,
      and they return exactly as they left.
  fleeing:
    title: Fleeing
    side: front
    text: >
      A Broken fighter whose rolled move crosses an edge is gone. They are Out of Action, but can
      fight in the next battle.
    card: A Broken fighter who runs off an edge is Out of Action, but can fight in the next battle.

  reinforcements:
    title: Reinforcements
    phase: end
    timing: triggered
    table: arrival
    diagram: edges
    text: |
      First thing in the End Phase, in priority order, each player may draw 1, 2 or 3 cards from
      their Fighters deck, if it holds that many. Declare the number before drawing. The fighters
      arrive with their bases touching an edge, and obey the 1" rule.

      - **Draw 1:** any edge you like.
      - **Draw 2:** your own edge.
      - **Draw 3:** roll for the edge before you draw, counting clockwise from your own.
    card: >
      In priority order, you may declare 1, 2 or 3 and draw that many. They arrive touching an edge,
      and obey the 1" rule. For **1**, use any edge; for **2**, your own; for **3**, roll before you
      draw.
  bottle_tests:
    title: Bottle Tests
    phase: end
    text: Take them as usual, except that a gang with any card in its Fighters deck takes none.
    card: Take them only if your Fighters deck is empty.
  rally:
    title: Recovery and Rally
    phase: end
    text: Play these steps as usual.
    card: Play these as usual.
  control:
    title: Control
    phase: end
    text: >
      Check each intact container. An Active fighter next to it controls it for their gang, for now,
      unless an Active enemy is within 1" of either the fighter or the container. Pinned fighters
      neither control nor contest. A container can change hands any number of times.
    card: >
      An Active fighter next to an intact container controls it, unless an Active enemy is within 1"
      of either. Pinned fighters neither control nor contest.
    rulings:
      afresh:
        text: Judge control afresh in every End Phase. The last check is the one that scores.
        card: Judge it afresh every round.
        house: It is not said whether control lasts from round to round.
  cards_won:
    title: Tactics Cards
    phase: end
    text: >
      The first time your gang controls a container, take your own face-down card with its number
      into your hand.
    card: The first time you control a container, take your card with its number.
  lots:
    title: Lots
    phase: end
    rounds: 3+
    timing: secret
    text: >
      From the end of round 3, every player with a fighter on the board, in any state, must cast
      Lots. Hide a die in one hand and hold out one fist, full or empty. Everyone opens together on
      a count of three. If 2 or more dice are shown, play on. If not, the end is called: play one
      more round.
    card: >
      Everyone with a fighter on the board, in any state, holds out a fist with a die in it or
      without. Open them together. If fewer than 2 dice are shown, the end is called.

  called:
    title: The end is called
    section: ending
    text: >
      If the Lots called the end in the previous round, stop when this round ends. There is no other
      round limit.
    card: Play one more round, and then stop.
  wrecked:
    title: Nothing left
    section: ending
    text: If every container has been destroyed when a round ends, stop at once.
    card: Stop if every container is destroyed when a round ends.
  finding:
    title: Finding the Monty
    section: victory
    timing: after
    table: monty_test
    text: >
      The player with priority rolls a scatter die near the centre, rerolling until everyone agrees
      which container it points to. Starting there, go clockwise and roll a D6 once for each
      container. The first is the Monty on a 6, the second on a 5+, a third on a 4+ and a fourth on
      a 3+. Stop at the first success. A wreck can be the Monty. If every roll fails, there is none.
    side: back
    card: >
      After the battle, the player with priority rolls a scatter die near the centre. Start at the
      container it points to and go clockwise, rolling a D6 for each. The first is the Monty on a 6,
      the second on a 5+, the third on a 4+ and the fourth on a 3+. Stop at the first success; it may
      be a wreck, or there may be none.
  campaign: {use: campaign}

cutouts:
  numbers:
    kind: numbers
    title: Number tokens
    text: One set for the board, and one for each player's face-down Tactics Cards.
    count: objectives
    copies: players + 1

things:
  container: {label: Container, count: objectives}

record:
  round: {use: round}
  last_round: {use: last_round}
  tested:
    label: Failed rolls
    text: In the search for the Monty.
    timing: after
    values: 0-3
  wounds_lost: {label: Wounds lost, per: container, values: 0-3}
  destroyed:
    label: Destroyed
    text: At 3 Wounds lost.
    per: container
    values: yes/no
    formula: wounds_lost == 3
  controller:
    label: Controlled by
    text: Note the gang in each End Phase.
    per: container
    values: player
    by_round: yes
    if: not destroyed
    when: Unless destroyed
  monty: {label: The Monty, per: container, timing: after, values: yes/no, unique: yes}
  crew_rating: {use: crew_rating}
  underdog: {use: underdog}
  option_xp: {use: option_xp}
  option_reputation: {use: option_reputation}
  cards_won:
    label: Tactics Cards taken
    text: One for each container.
    per: player
    values: 0-4
    ticks: objectives
  bottled: {label: Bottled out, per: player, values: yes/no}
  held:
    label: Containers you control
    text: At the end of the battle.
    per: player
    formula: count(container, controller == me)
  monty_bonus:
    label: VP for the Monty
    former_label: Monty bonus
    text: 1 if you control the Monty.
    per: player
    formula: count(container, monty and controller == me)
  others:
    label: Other containers
    former_label: Others you control
    text: "For Credits: yours besides the Monty."
    per: player
    formula: held - monty_bonus
  budget:
    label: Value of the Monty
    former_label: Budget roll
    when: If you control the Monty
    per: player
    timing: after
    roll: D6 x 50
    if: monty_bonus > 0
  one_other:
    label: Credits for one container
    former_label: Payout for one
    when: If you have one other
    per: player
    timing: after
    roll: D6 x 10
    if: others == 1
  two_others:
    label: Credits for two containers
    former_label: Payout for two
    when: Or two
    per: player
    timing: after
    roll: 2D6 x 15
    if: others == 2
  three_others:
    label: Credits for three containers
    former_label: Payout for three
    per: player
    timing: after
    roll: 3D6 x 20
    if: others >= 3 and objectives >= 3
    when: Or three
  first_meeting: {use: first_meeting}
  meeting_roll: {use: meeting_roll}
  vp_pairs: {use: vp_pairs}
  leader: {use: leader}
  played: {use: played}
  controlling: {label: Controlling at end, per: model, values: yes/no}
  usual_xp: {use: usual_xp}
  first_blood: {use: first_blood}

must:
  last_round: {use: last_round}
  wrecked:
    holds: destroyed or wounds_lost < 3
    text: A container that has lost 3 Wounds is destroyed.
  in_control:
    holds: count(model, controlling) == 0 or held > 0
    text: One of its fighters is in control at the end, but the gang controls nothing.

victory:
  text: A gang scores 1 VP for each container it controls at the end, and 1 more for the Monty.
  points: held + monty_bonus
  results:
    - if: total(held) == 0
      is: draw
      text: Every gang, if no container is controlled or all are destroyed.
    - {if: lead > 0, is: win, text: More VP than any other gang.}
    - if: lead == 0
      is: draw
      text: Level with one other gang on the most VP.
      rulings:
        ties:
          if: players > 2
          text: However many are level, they draw.
          house: Only a tie between two gangs is covered.
          decides: count(player, lead == 0) > 2
    - {is: loss, text: Any other gang.}

rewards:
  prize:
    text: >
      The gang that controls the Monty picks Rare Items from the Trading Post, of any rarity and
      number, up to this total cost. They go straight to its Stash. The budget is not cash, and what
      is not spent is lost.
    brief: Value of the Monty, if yours. Not cash
    gain: budget
    amount: budget
    if: monty_bonus > 0
  one_other:
    text: Paid at once to a gang that controls exactly one container that is not the Monty.
    brief: One container, not counting the Monty
    gain: credits
    amount: one_other
    if: others == 1
  two_others:
    text: Paid instead for exactly two.
    brief: Or two
    gain: credits
    amount: two_others
    if: others == 2
    rulings:
      no_monty:
        text: However many gangs played, go by the number controlled, counting three at most.
        card: In any size of game.
        decides: others == 2 and players == 2
        house: The source pays for two only with 3 or 4 gangs, and for three only with 4 gangs.
  three_others:
    text: Paid instead for three.
    brief: Or three
    gain: credits
    amount: three_others
    if: others >= 3 and objectives >= 3
    rulings:
      four:
        if: objectives > 3
        card: Four pay the same.
        decides: others >= 3 and (others == 4 or players < 4)
        house: The source pays for two only with 3 or 4 gangs, and for three only with 4 gangs.
  took_part: {use: took_part_undefined}
  takedowns: {use: takedowns}
  first_blood: {use: first_blood}
  controlling:
    text: Each fighter who controls a container at the end.
    brief: Each fighter in control at the end
    per: model
    gain: xp
    amount: 1
    if: controlling
  winning_leader: {use: winning_leader}
  diversity_xp: {use: diversity_xp}
  option_xp: {use: option_xp}
  glory: {use: glory}
  monty_destroyed:
    text: Every gang, if the Monty turns out to be a destroyed container.
    brief: The Monty was destroyed
    gain: reputation
    amount: -1
    if: count(container, monty and destroyed) > 0
  bottled:
    text: A gang that bottled out.
    brief: You bottled out
    gain: reputation
    amount: -1
    if: bottled
  diversity_reputation: {use: diversity_reputation}
  option_reputation: {use: option_reputation}
