title: The Looting
tagline: Grab the caskets before anyone else does.
game: necromunda
players: 2-4
credit: {author: Killer Shrike, source: killershrike.com}

pitch: >
  A Guilder shipment never reached its buyer. Its caskets lie where they fell, locked and quite
  possibly trapped, and every gang within earshot is on its way to collect.

summary:
  win: Claim the most loot caskets, by opening them, carrying them off or holding them at the end.
  end: When no unopened casket is left or, from round 5, when at most one gang can still fight.
  differs:
    - Every gang is an attacker, and nobody takes Bottle Tests.
    - Only infiltrators start on the board. The rest arrive in rounds 2 and 4.
    - You may draw a Tactics Card every round.
    - Otherwise, follow the normal Battle Sequence.

battlefields:
  zone_mortalis: Zone Mortalis
  sector_mechanicus: Sector Mechanicus
  hybrid: Hybrid

let:
  side: players x 12

board:
  sizes:
    tiles: {if: battlefield == zone_mortalis, width: players, tiles: yes}
    open: {width: side, grid: squares}
  zones:
    infiltrators: {label: Infiltrators, shape: band, edge: own, depth: 6}
    looters: {label: "Looters, round 2", shape: band, edge: own, depth: 4}
    command: {label: "Command, round 4", shape: band, edge: own, depth: 2}
  pieces:
    casket:
      label: loot casket
      icon: crate
      count: caskets
      size: 1
      keep:
        centre: {most: 3, first_only: yes}
        touching: {from: casket, most: 0, row: touching}
        nearby: {from: casket, most: 3, row: nearby}

props:
  tiles: {use: tiles}
  terrain: {use: terrain}
  caskets: {label: Loot casket, count: caskets}
  traps: {label: Trap marker, count: caskets}
  small_blast: {label: Blast marker (3"), count: 1}
  large_blast: {label: Blast marker (5"), count: 1}
  cards: {use: cards}

tables:
  battlefield: {use: battlefield}
  another_casket:
    title: Another casket?
    roll: D6 + caskets
    rows:
      2-4: {id: touching, text: Place a casket on top of or next to an earlier one.}
      5-6: {id: nearby, text: Place a casket within 3" of an earlier one.}
      7+: {id: no_more, text: No more caskets are placed., stop: yes}
  trap_check:
    title: Is it trapped?
    roll: D3
    rows:
      1: Trapped. Mark the casket.
      2-3: Safe.
  trap_trigger:
    title: Trap Trigger roll
    house: The Trap Trigger table names no die.
    roll: D3
    rows:
      1: "[[explosion]]."
      2: "[[gas_cloud]]."
      3: Nothing happens. The trap is still live.
  loot:
    title: Casket contents
    house: The online generator for casket contents is missing.
    roll: D6
    rows:
      1: Empty.
      2-3: D6 × 5 credits.
      4-5: Pick a Common item worth up to 25 credits.
      6: Pick any Trading Post item worth up to 50 credits.

setup:
  battlefield: {use: battlefield}
  size:
    title: Board size
    text: >
      The board is 24" square (2 × 2 tiles) for two gangs, 36" (3 × 3) for three and 48" (4 × 4)
      for four.
    brief: The board is $side" square.
  priority: {use: priority}
  lay_tiles: {use: lay_tiles}
  furnish:
    title: Furnish the tiles
    if: battlefield == zone_mortalis
    when: Zone Mortalis
    by: priority
    text: >
      In priority order, each player may make one addition, anywhere on the board: a door, a ductway
      or a few scatter pieces.
    brief: Once each, you may add a door, a ductway or some scatter.
  sections:
    title: Build the sections
    if: battlefield == sector_mechanicus
    when: Sector Mechanicus
    by: priority
    text: |
      In priority order, each player claims an empty 12" square section. Everyone then builds at
      once, rolling off for any piece that two players want. A section needs at least one large
      piece or three medium ones, and must not be too crowded or awkward to play in. Opponents may
      veto anything that a knock to the table would topple.

      Next, in priority order, each player may either move one piece anywhere on the board, or add
      one walkway, gantry or the like between structures in different sections. Repeat this whole
      step until every section is built.
    brief: >
      Each builds a 12" section with at least 1 large piece or 3 medium ones, then may move a piece
      or add a walkway. Repeat until the board is full.
  caskets:
    title: Caskets
    timing: ahead
    by: priority
    repeat: {table: another_casket, from: 1}
    text: >
      The caskets go near the middle of the board, and each must be somewhere that a fighter can
      reach. The player with priority places the first [[casket|loot casket]] within 3" of the
      centre. The others, in priority order, each roll a D6, add the number of caskets already
      placed, and do as the table says.
    brief: >
      The player with priority places the first within 3" of the centre. Place the others in turn,
      as rolled. All must be reachable.
    rulings:
      go_round:
        text: The rolls go round, the first player included, until one comes to 7+.
        house: It is not said whether players roll for caskets more than once.
        decides: yes

  crews: {use: crews}
  underdogs:
    use: underdogs
    text: Each Underdog takes either the Gang Augmentation or the Variety Pack option.
    brief: Each Underdog takes Gang Augmentation or Variety Pack.
    rulings:
      options:
        text: >
          An Underdog's fighters cost less in total than its opponents' do on average. Gang
          Augmentation and Variety Pack are your group's own; if it has neither, play without.
        card: >
          An Underdog's fighters cost less in total than its opponents' do on average. Use your
          group's own options, if any.
        house: The Underdog rules are not part of the scenario's text.
  decks:
    title: Fighter decks
    timing: secret
    text: |
      Sort your Crew's cards into three face-down decks, in this order. A deck may be empty.

      - **Infiltrators:** every fighter who can infiltrate.
      - **Looters Group:** all your other Juves, Gangers and Prospects. You may put one available
        Champion or one Specialist on top.
      - **Command Group:** everyone else, in an order of your choice.
    brief: >
      Make three: **Infiltrators**; the **Looters Group** (other Juves, Gangers and Prospects, with
      one Champion or Specialist on top if you wish); and the **Command Group** (the rest).
  recovery: {use: recovery}
  tactics:
    title: Tactics Cards
    timing: secret
    text: >
      Take up to 10 cards out of your Tactics deck if you wish. Shuffle the rest, keep them face
      down, and draw a hand of 3.
    brief: Remove up to 10 cards from your deck, shuffle it and draw 3.

  edges: {use: edges}
  infiltrators:
    title: Infiltrators
    by: priority
    text: >
      The normal infiltration rules do not apply. In priority order, take turns to place one fighter
      from your Infiltrators deck within 6" of your own edge, until all are placed. Nobody else
      starts on the board.
    brief: Take turns to place one within 6" of your own edge. Nobody else starts on the board.

profiles:
  casket:
    title: Loot casket
    stats: {Toughness: 4, Wounds: 2}
    text: >
      Use casket and trap markers, or anything similar. A casket is locked and may be trapped. It
      never takes Flesh Wounds, and ignores all Weapon Traits except [[demolition]], Knockback and
      Drag. At 0 Wounds it is destroyed and removed. A casket created by a Tactics Card or another
      effect goes where that effect says, and follows all the same rules.
    card: >
      It takes no Flesh Wounds, and ignores all Weapon Traits but Demolition, Knockback and Drag. At
      0 Wounds, remove it.

rules:
  looters:
    title: The Looters arrive
    phase: start
    rounds: 2
    text: >
      Before the priority roll in round 2, take turns in the existing priority order to place one
      fighter from your Looters Group within 4" of your own edge, until all are placed.
    card: >
      Before the priority roll, take turns in the existing order to place them, one at a time,
      within 4" of your own edge.
  command:
    title: The Command Groups arrive
    phase: start
    rounds: 4
    text: >
      Before the priority roll in round 4, place the Command Groups in the same way, within 2" of
      your own edge.
    card: Before the priority roll, place them in the same way, within 2" of your own edge.
  no_bottle_tests: {use: no_bottle_tests}
  escape:
    use: escape
    text: >
      A fighter who moves off any board edge, willingly or not, has escaped. So has a Broken fighter
      whose random move is long enough to cross an edge. They are unhurt and can fight in the next
      battle. They would count as Out of Action for Bottle Tests, if this battle had any.

  control:
    title: Controlling a casket
    text: |
      An Active or Pinned fighter controls a casket by being in base contact with it, whether they
      moved there willingly or not. Seriously Injured, Broken and Engaged fighters cannot come into
      contact with an uncontrolled casket, or stay there. A fighter controls one casket at most.
      Arrange the models so that no casket ever touches two fighters.

      A fighter who becomes Seriously Injured, Broken or Engaged loses control: nudge the casket
      clear of all bases. A fighter who is moved against their will leaves it behind, uncontrolled.
    card: >
      An Active or Pinned fighter in base contact controls it: one casket each, and nobody else may
      touch it. If Seriously Injured, Broken or Engaged, they lose it: nudge it clear. If forced to
      move, they leave it behind.
  traps:
    title: Checking for traps
    timing: triggered
    table: trap_check
    text: >
      The first time a casket is touched by a fighter's base or hit by an attack, the player with
      priority rolls to see whether it is trapped. Each casket is checked only once.
    card: When a casket is first touched or hit, the player with priority rolls, once only.
  opening:
    title: Opening a casket
    timing: triggered
    table: loot
    text: >
      An Active or Pinned fighter touching a casket may try to [[carefully_open]] or [[force_open]]
      it. Success claims the casket: the gang scores 1 VP and the fighter gains 1 XP at once. Then
      generate its contents at random; it may be empty.
    side: front
    card: >
      An Active or Pinned fighter touching it may Carefully Open or Force Open it. Success disarms
      it, and earns 1 VP, 1 XP and any contents.
  trap_trigger:
    title: Setting off a trap
    timing: triggered
    table: trap_trigger
    text: >
      If a fighter fails to open a trapped casket, their player rolls for the trap. For anything
      else that triggers it, the player with priority rolls. A 1 is an [[explosion]] and a 2 is a
      [[gas_cloud]]. On a 3 nothing happens, and the trap is still live.
    card: >
      Roll for it yourself if you fail to open a trapped casket; otherwise the player with priority
      rolls. An Explosion or a Gas cloud uses up the trap.
    rulings:
      triggers:
        text: Also roll each time a trapped casket is hit by an attack, or is moved.
        card: Also roll each time it is hit or moved.
        house: Several things are said to trigger a trap, but the list is missing.
  explosion:
    title: Explosion
    text: >
      Centre a 3" Blast marker on the casket. Everything under it, the casket included, takes a
      Strength 4, AP -1, Damage 1 hit with [[demolition]]. If the casket survives, it is no longer
      trapped.
    card: >
      A 3" Blast on the casket hits everything under it, the casket too, at Strength 4, AP -1,
      Damage 1, with Demolition.
  gas_cloud:
    title: Gas cloud
    text: >
      An attack with [[gas]] and [[area]] hits automatically, centred on the casket, which is no
      longer trapped. The cloud stays where it is if the casket moves.
    card: An attack with Gas and Area hits, centred on the casket. The cloud stays put.
  carrying:
    title: Carrying a casket
    text: >
      An Active or Pinned fighter touching a casket may [[carry]] it, but only one at a time.
      Carrying an unopened casket over any edge claims it: the gang scores 1 VP, and the fighter
      gains 1 XP at once and has escaped.
    side: front
    card: >
      An Active or Pinned fighter touching one may Carry it, one at a time. Escaping with it
      unopened earns 1 VP and 1 XP.

  clouds:
    title: Gas clouds
    phase: end
    test: {roll: D6, pass: 4+}
    text: Along with the normal steps, roll for each gas cloud. It stays on a pass, or else clears.
    card: Along with the normal steps, roll for each. It stays on a pass.
  draw_card:
    title: Draw a Tactics Card
    phase: end
    text: As the last thing in every round, each player may draw 1 Tactics Card.
    card: Last of all, each player may draw 1 card.

  looted:
    title: Nothing left to loot
    section: ending
    text: In any round, once there is no unopened casket on the board, finish the round and stop.
    card: Once there is no unopened casket on the board, finish the round and stop.
  deserted:
    title: Nobody left to fight
    section: ending
    rounds: 5+
    text: >
      From round 5, if there is ever nobody on the board but Broken or Seriously Injured fighters,
      or nobody at all, finish the round and stop.
    card: >
      If there is ever nobody on the board but Broken or Seriously Injured fighters, finish the
      round and stop.
  last_gang:
    title: One gang left
    section: ending
    rounds: 5+
    text: >
      At the end of round 5 and of each later round, stop at once if only one gang has Active or
      Pinned fighters on the board.
    card: Stop if, as a round ends, only one gang has Active or Pinned fighters on the board.
  held:
    title: Counting caskets
    section: victory
    text: >
      When the battle ends, an Active or Pinned fighter next to an unopened casket controls it for
      their gang. Any other unopened casket goes to nobody.
    card: >
      Score 1 VP for each that you opened or carried off, and for each unopened one that your Active
      or Pinned fighters control at the end. Most VP wins.
    rulings:
      contact:
        text: The fighter must be in base contact, and holds one casket at most.
        card: They must be in base contact, and hold one casket each.
        house: Control at the end is worded more loosely than control in play.
  campaign: {use: campaign}

things:
  # The dice place six at most, and the tracker has a row for each. A card can create more.
  casket: {label: Casket, count: 8}

record:
  round: {use: round}
  last_round: {use: last_round}
  checked: {label: Checked for a trap, former_label: Checked, per: casket, values: yes/no}
  trapped: {label: Trapped, per: casket, values: yes/no}
  wounds_lost: {label: Wounds lost, per: casket, values: 0-2}
  opened: {label: Opened in battle, per: casket, values: yes/no}
  claimed_by:
    label: Claimed by
    text: The gang that opened it, carried it off or controls it at the end.
    per: casket
    values: player
  crew_rating: {use: crew_rating}
  underdog: {use: underdog}
  option_xp: {use: option_xp}
  option_reputation: {use: option_reputation}
  claimed:
    label: Caskets claimed
    text: Opened, carried off or held at the end.
    per: player
    formula: count(casket, claimed_by == me)
  unopened:
    label: Unopened caskets
    former_label: Claimed but not opened
    text: Those that you claimed but did not open.
    per: player
    formula: count(casket, claimed_by == me and not opened)
  first_meeting: {use: first_meeting}
  meeting_roll: {use: meeting_roll}
  vp_pairs: {use: vp_pairs}
  leader: {use: leader}
  played: {use: played}
  looted:
    label: Caskets taken
    text: Opened or carried off during the battle.
    per: model
    values: 0+
  holding: {label: Holds a casket, per: model, values: yes/no}
  on_board: {use: on_board}
  usual_xp: {use: usual_xp}
  first_blood: {use: first_blood}

must:
  last_round: {use: last_round}
  wrecked:
    holds: claimed_by == nobody or opened or wounds_lost < 2
    text: A casket that was destroyed unopened cannot be claimed.
    house: Nothing is said of a destroyed casket's value.
  opener:
    holds: claimed_by != nobody or not opened
    text: An opened casket is claimed by the gang that opened it.
  taken:
    holds: sum(model, looted) + (count(model, holding) > 0) <= claimed
    text: Its fighters took or hold more caskets than the gang claimed.

victory:
  text: A gang scores 1 VP for each casket that it opened, carried off or controls at the end.
  points: claimed
  results:
    - {if: highest(points) == 0, is: draw, text: "Every gang, if nobody has any VP."}
    - {if: lead > 0, is: win, text: More VP than any other gang.}
    - if: lead == 0
      is: draw
      text: Level with one other gang on the most VP.
      rulings:
        ties:
          if: players > 2
          text: However many are level, they draw and the rest lose.
          house: Only a tie between two gangs is covered.
          decides: players > 2 and count(player, lead == 0) > (2 if lead == 0 else 1)
    - {is: loss, text: Any other gang.}

rewards:
  took_part: {use: took_part}
  looted:
    text: A fighter, for each casket they opened or carried off.
    brief: Each casket opened or carried off
    per: model
    gain: xp
    amount: looted
    worth: +1
    rate: +1
    on_the_spot: yes
    rulings:
      once:
        text: This is the XP that they gained at the time. No casket earns it twice.
        card: Count it only once.
        house: Casket awards are listed both in play and under rewards.
        decides: yes
  holding:
    text: Each fighter who controls a casket at the end.
    brief: Each fighter holding a casket at the end
    per: model
    gain: xp
    amount: 1
    if: holding
  takedowns: {use: takedowns}
  first_blood: {use: first_blood}
  survivors:
    text: Each of the winning gang's fighters still on the board.
    brief: "You won: each fighter still on the board"
    per: model
    gain: xp
    amount: 1
    if: result == win and on_board
  winning_leader:
    use: winning_leader
    text: The winning gang's Leader, if they took part, whether or not they are still on the board.
  diversity_xp: {use: diversity_xp}
  option_xp: {use: option_xp}
  opponents: {use: opponents}
  winner: {use: winner}
  glory: {use: glory}
  loser: {use: loser}
  diversity_reputation: {use: diversity_reputation}
  option_reputation: {use: option_reputation}
  found:
    text: Add whatever you found in the caskets you opened to your Stash.
    brief: Stash what you found in opened caskets
    if: claimed > unopened
  brought_home:
    text: Open each casket that you carried off or held at the end. Its contents go to your Stash.
    brief: Open your unopened caskets, and Stash the contents
    each: unopened
