title: The Archeo Rush
tagline: One relic, and everybody has heard about it.
game: necromunda
players: 2-4
credit: {author: Killer Shrike, source: killershrike.com}

pitch: >
  A relic has come to light somewhere remote and unhealthy, and every gang has sent scouts to find
  it. They will have to get past each other, and past whatever has kept it safe all this time.

summary:
  win: >
    Score the most VP. Above all, control the Archeotech; failing that, keep it from your rivals;
    and hurt their leaders when you can.
  end: When the Archeotech is taken off the board or destroyed, or at most one gang is left.
  differs:
    - Every gang is an attacker. Nobody defends.
    - Scouts fight alone until one nears the Archeotech. Then everyone else starts to arrive.
    - You take no Bottle Tests until all your fighters have arrived, and may then offer to concede.

battlefields:
  zone_mortalis: Zone Mortalis
  sector_mechanicus: Sector Mechanicus

let:
  side: players x 12

board:
  sizes:
    tiles: {if: battlefield == zone_mortalis, width: players, tiles: yes}
    open: {width: side}
  zones:
    infiltrators: {label: Infiltrators, shape: band, edge: own, depth: 9}
    area: {label: The Area, shape: rectangle, width: 6}
  pieces:
    archeotech:
      label: Archeotech
      icon: objective
      if: spice != containers
      when: unless in Multiple Containers
      size: 1
      at: centre
    container:
      icon: crate
      if: spice == containers
      when: Spice 1
      count: players
      size: 1
      keep: {centre: 2-4, container: 3+}
    trap:
      label: Frag Trap
      if: spice == traps
      when: Spice 2
      count: frag_traps
      size: 0.75
      keep: {area: inside, trap: 2+}
    gas_trap:
      label: Gas Trap
      if: spice == traps
      when: Spice 2
      count: gas_traps
      size: 0.75
      keep: {area: inside, traps: {from: [trap, gas_trap], least: 2}}
    melta_trap:
      label: Melta Trap
      if: spice == traps
      when: Spice 2
      count: melta_traps
      size: 0.75
      keep: {area: inside, traps: {from: [trap, gas_trap, melta_trap], least: 2}}
    corpse:
      icon: skull
      if: spice == corpses
      when: Spice 3
      count: bodies
      size: 1
      spread: yes
      keep:
        area: {inside: yes, house: It is not said whether they go in the Area or around it.}
    turret:
      icon: gun
      if: challenge == turrets
      when: Challenge 1
      count: players
      size: 1
      example:
        - {north: 1.5, west: 1.5}
        - {south: 1.5, east: 1.5}
        - {north: 1.5, east: 1.5}
        - {south: 1.5, west: 1.5}
    spider:
      label: Spider Thing
      icon: creature
      if: challenge == spiders
      when: Challenge 2
      count: adults
      size: 1
      spread: yes
      keep:
        area: {inside: yes, house: It is not said whether they go in the Area or around it.}
    baby:
      label: Baby Spider Thing
      icon: creature
      if: challenge == spiders
      when: Challenge 2
      count: babies
      size: 0.75
      spread: yes
      keep:
        area: {inside: yes, house: It is not said whether they go in the Area or around it.}
    tentacle:
      label: tentacle marker
      icon: plant
      if: challenge == tentacles
      when: Challenge 3
      count: lairs
      size: 1
      spread: yes
      keep:
        archeotech: {if: spice != containers, most: 3}
        area: {inside: yes, house: It is not said whether they go in the Area or around it.}

props:
  tiles: {use: tiles}
  terrain: {use: terrain}
  boxes:
    label: Loot casket
    count: players if spice == containers else 1
    if: form == box
    when: Locked Loot Box
  crates:
    label: Crate
    count: players if spice == containers else 1
    if: form == crate
    when: Big Sealed Crate
  snarl: {label: Terrain to hold the Archeotech, if: form == ensnarled, when: Ensnarled}
  turrets: {label: Automated Turret, count: players, if: challenge == turrets, when: Challenge 1}
  spiders: {label: Spider Thing, count: adults, if: challenge == spiders, when: Challenge 2}
  babies: {label: Baby Spider Thing, count: babies, if: challenge == spiders, when: Challenge 2}
  lairs: {label: Beast marker, count: lairs, if: challenge == tentacles, when: Challenge 3}
  traps:
    label: Trap marker
    count: frag_traps + gas_traps + melta_traps
    if: spice == traps
    when: Spice 2
  bodies: {label: Corpse marker, count: bodies, if: spice == corpses, when: Spice 3}
  hidden: Hidden markers
  cards: {use: cards}

tables:
  battlefield:
    use: battlefield
    house: No way is given to settle a dispute over the battlefield.

  form:
    title: Form of the Archeotech
    on_card: yes
    roll: D3
    rows:
      1:
        id: box
        title: Locked Loot Box
        text: >
          Toughness 4, 2 Wounds. Open it with [[access_terminal]] and move it with [[carry]].
          Destroying it destroys what is inside.
        card: Toughness 4, 2 Wounds. Use Access Terminal and Carry.
      2:
        id: crate
        title: Big Sealed Crate
        text: >
          Toughness 5, 3 Wounds, 4+ armour save. Open it with [[exert]] and move it with
          [[carry_heavy]]. Destroying it destroys what is inside.
        card: Toughness 5, 3 Wounds, 4+ save. Use Exert and Carry Heavy.
      3:
        id: ensnarled
        title: Ensnarled
        text: >
          It is stuck in a piece of terrain at the centre, and cannot be reached in play. The only
          way to win it is to hold that piece when the battle ends.
        card: Hold the terrain piece when the battle ends.

  challenge:
    title: Challenge
    on_card: yes
    roll: D6
    rows:
      1:
        id: turrets
        title: Automated Turrets
        text: >
          Place one [[turret]] for each player inside the Area, as symmetrically as you can. Each
          needs a direct line of sight to the Archeotech, and at least two clear lanes of fire 18"
          long or more.
        card: They attack every gang. The rule sheet has their profile.
      2:
        id: spiders
        title: Spider Things
        let: {adults: D3, babies: adults x 3}
        text: >
          Spread $adults{adult Spider Thing|adult Spider Things} evenly about the Area, together
          with a brood of Babies ($babies). See the [[spider]] profile.
        card: They hunt every gang. The rule sheet has their profile.
      3:
        id: tentacles
        title: Tentacle Monster
        let: {lairs: D3 + 1}
        text: >
          Spread $lairs{tentacle marker|tentacle markers} evenly about the Area, each within 3" of
          the Archeotech.
        card: It attacks within 6". The rule sheet has its profile.
        rulings:
          lairs:
            text: Each is a [[lair]]. A fighter rolls only for the nearest.
            house: The monster's own rules speak of a single Lair.
      4:
        id: tremors
        title: Seismic Tremors
        text: >
          As each even round starts, before the priority roll, every Standing fighter in the Area
          must pass an Initiative check or be Pinned. Ratskins and Squats get +1. If an Engaged
          fighter fails, they disengage with no reprisals, and are Pinned 1" from all enemies.
        card: They strike as each even round starts.
      5:
        id: bad_air
        title: Bad Air
        text: >
          As each End Phase starts, the air gives a Flesh Wound to everyone in the Area whose
          Toughness, after modifiers, is no more than 3. Abilities and gear that work against
          [[gas]] work against this, and Ratskins and Ash Waste Nomads are immune. A fighter brought
          to Toughness 0 by it goes Out of Action as Out Cold, and can fight in the next battle.
        card: It strikes as each End Phase starts.
      6:
        id: hazard_lights
        title: Hazard Lights Only
        text: >
          The Area is in low light. Ranged attacks into, out of, within or across it take a further
          -1 to hit, unless the target has a Blaze marker; a natural 6 still hits. Every 2" moved
          horizontally in it costs 1" more. Initiative checks in it are at -1, and so are [[detect]]
          checks into, within or across it. Photo-goggles, and anything else that cancels low light,
          cancel all this.
        card: >
          Shots into, out of, in or across the Area are at -1 unless the target has Blaze; a 6 still
          hits. Detect into, in or across it is at -1. In it, Initiative is at -1 and every 2" moved
          costs 1" more. Low-light gear cancels this.

  spice:
    title: Spice
    on_card: yes
    roll: D3 + 1 if form == ensnarled else D3
    rows:
      1:
        id: containers
        title: Multiple Containers
        text: >
          Take away the box or crate at the centre, and place one of the same kind for each player.
          Each goes 2" to 4" from the centre and at least 3" from the others. Nobody knows which
          holds the Archeotech. A [[checking|check]] finds it on a 5+, and always in the last one.
        card: One of them holds the Archeotech.
      2:
        id: traps
        title: Traps
        let: {frag_traps: D3 - 1, gas_traps: D3 - 1, melta_traps: D3 - 1}
        text: >
          Place $frag_traps{Frag Trap|Frag Traps}, $gas_traps{Gas Trap|Gas Traps} and
          $melta_traps{Melta Trap|Melta Traps} in the Area, at least 2" apart.
        card: >
          $frag_traps{Frag Trap|Frag Traps}, $gas_traps{Gas Trap|Gas Traps} and
          $melta_traps{Melta Trap|Melta Traps}.
        rulings:
          booby_traps:
            text: Roll separately for each kind, and use the game's rules for booby traps.
            house: The traps' rules are missing, and one roll or three may be meant.
            decides: yes
      3:
        id: corpses
        title: Corpses
        let: {bodies: D6}
        text: >
          Others came looking before you. Spread $bodies{corpse marker|corpse markers} about the
          Area. A fighter within 1" of one may [[searching|search]] it for [[corpse_loot|loot]]
          with Interact.
        card: A fighter within 1" may search one with Interact.
        rulings:
          loot:
            card: >
              Roll a D6: 4 is D6 × 5 credits, 5 a Common weapon (up to 15), 6 both.
            house: The online generator for loot on corpses is missing.
      4:
        id: too_hot
        title: Too Hot
        text: >
          A fighter who ends their activation in the Area rolls a D6. If it is higher than their
          current modified Toughness, they take a Flesh Wound, become Broken and start Running for
          Cover. Broken fighters leave the Area by the most direct route they can.
        card: >
          A fighter who ends an activation in the Area rolls a D6. If it beats their Toughness, they
          take a Flesh Wound, are Broken and run out of it for cover.

  archeotech:
    title: Archeotech generator
    house: The online Archeotech generator is missing.
    text: The finder picks a Rare Item of that kind from the Trading Post, worth up to 150 credits.
    on_card: no
    roll: D6
    rows:
      1-2: A weapon.
      3: A grenade.
      4: Wargear.
      5: Bionics.
      6: Armour.
  corpse_loot:
    title: Corpse Loot
    house: The online generator for loot on corpses is missing.
    if: spice == corpses
    when: Spice 3
    text: Roll once for each corpse.
    on_card: no
    roll: D6
    rows:
      1-3: Nothing.
      4: D6 × 5 credits.
      5: A Common weapon of your choice, worth up to 15 credits.
      6: Both the credits and the weapon.

setup:
  battlefield:
    use: battlefield
    text: >
      Play on a Zone Mortalis or a Sector Mechanicus. The board is 24" square (2 × 2 tiles) for two
      gangs, 36" (3 × 3) for three and 48" (4 × 4) for four.
    brief: Agree on a type. The board is $side" square.
  priority: {use: priority}
  lay_tiles: {use: lay_tiles}
  area:
    title: The Archeotech Area
    text: |
      The **Area** is a 6" square in the exact middle of the board, and the Archeotech starts at its
      centre. Build it after the last tile in a Zone Mortalis, or before anything else in a Sector
      Mechanicus, as a themed encounter with a Challenge and some Spice. An Arbitrator builds it and
      chooses both. Without one, build it together, and the player with priority rolls.

      When there are models or markers to place for a Challenge or Spice, work out how many first.
      Then take turns to place one, in priority order.
    brief: >
      Build a 6" square in the middle, with the Archeotech at its centre. Take turns in priority
      order to place any models or markers that were rolled.
    rulings:
      room:
        text: Creatures and corpses go inside the Area, or just outside if it is full.
        house: It is not said whether they go in the Area or around it.
  form:
    title: Form
    timing: ahead
    table: form
    text: Roll for the form the Archeotech takes.
    brief: The Archeotech takes this form.
  challenge:
    title: Challenge
    timing: ahead
    table: challenge
    text: Unless an Arbitrator chooses it, roll for the danger that guards the Area.
    brief: Use this unless an Arbitrator chooses another.
  spice:
    title: Spice
    timing: ahead
    table: spice
    text: >
      Unless an Arbitrator chooses it, roll for a further complication: a D3 if the Archeotech is in
      a box or crate, or D3+1 if it is Ensnarled.
    brief: Add this unless an Arbitrator chooses another.
  furnish:
    title: Furnish the tiles
    if: battlefield == zone_mortalis
    when: Zone Mortalis
    by: priority
    text: >
      In priority order, each player may make one addition outside the Area: a door, a ductway or a
      few scatter pieces. Keep going round. Once somebody passes, the players after them in the
      order may each place or pass, and then the board is finished.
    brief: >
      Take turns to add a door, a ductway or scatter outside the Area. After a pass, finish that
      round of turns.
  terrain:
    title: Place the terrain
    if: battlefield == sector_mechanicus
    when: Sector Mechanicus
    by: priority
    text: >
      In priority order, each player places terrain outside the Area. Keep going round. Once
      somebody passes, the players after them in the order may each place or pass, and then the
      board is finished. Keep it playable, and avoid places that no fighter can reach. Opponents may
      veto anything that a knock to the table would topple. Earlier pieces may be adjusted to
      connect, look better or make sense, but only if you all agree.
    brief: Take turns to place terrain outside the Area. After a pass, finish that round of turns.

  crews:
    use: crews
    text: >
      Your Crew is every available fighter on your roster, Hired Guns included, except those in
      Recovery. Work out each Crew Rating now. The gang with the lowest is the **Underdog**.
    brief: Everyone not in Recovery fights. The gang with the lowest Crew Rating is the Underdog.
    blank: Underdog
    rulings:
      tied:
        text: If gangs tie for the lowest, there is no Underdog.
        house: A tie for the lowest Crew Rating is not covered.
  tactics:
    title: Tactics Cards
    text: >
      Each player may pick 2 Tactics Cards as a hand, and may then take out up to 10 more. Shuffle
      the rest as your deck for the battle.
    brief: You may pick a hand of 2 and remove up to 10 more. Shuffle the rest.
  decks:
    title: Fighter decks
    timing: secret
    text: |
      Sort your Crew's cards into three decks, in this order, and shuffle each face down.

      - **Infiltrators:** everyone who can infiltrate, by the skill or anything like it. There may
        be none.
      - **Scouts:** all your other Juves, Gangers and their equivalents. If you have none, use D3
        random cards from the rest of your Crew.
      - **Reinforcements:** everyone else.
    brief: >
      Shuffle three: **Infiltrators**; **Scouts** (other Juves and Gangers, or D3 random fighters if
      you have none); and **Reinforcements** (the rest).

  edges:
    use: edges
    text: >
      The player lowest in priority picks any board edge as their own. With two gangs, the opponent
      takes the facing edge. With more, the others each pick a free edge, from lowest priority to
      highest. Nobody starts on the board.
    brief: >
      Lowest priority picks first. If only two play, they face each other.
      Nobody deploys yet.

profiles:
  turret: {use: turret, if: challenge == turrets, when: Challenge 1}
  spider: {use: spider, if: challenge == spiders, when: Challenge 2}
  baby_spider: {use: baby_spider, if: challenge == spiders, when: Challenge 2}
  lair: {use: lair, if: challenge == tentacles, when: Challenge 3}

terms:
  access_terminal: {use: access_terminal, if: form == box, when: Box}
  carry:
    use: carry
    if: form != ensnarled
    when: Box or dropped Archeotech
    text: >
      The fighter makes a Standard Move and brings one small portable object along, but never the
      crate. Afterwards, put the object in base contact with them, never on top of anything else.
    card: Make a Standard Move with anything but a crate.
  carry_heavy: {use: carry_heavy, if: form == crate, when: Crate}
  exert: {use: exert, if: form == crate, when: Crate}
  gas: {use: gas, card: ""}

rules:
  scouts:
    title: The Scouts arrive
    phase: action
    rounds: 1
    text: >
      Take turns in priority order to draw a Scout and place them with the back of their base on
      your edge, then ready and activate them. Go on until every Scout has activated.
    card: Take turns to place one on your edge and activate them.
  scouting:
    title: Scouting
    if: not escalation_round or round < escalation_round
    when: Until Escalation
    phase: action
    rounds: 2+
    text: >
      From round 2, follow the normal Battle Sequence with Scouts alone, until any fighter moves
      into the Area. That ends their activation. Remove all Ready markers and go on to the end of
      the round. The next round is the [[escalation]].
    card: >
      Entering the Area ends that fighter's activation. Discard all Ready markers; the Escalation
      Round is next.
    rulings:
      early:
        text: >
          Play that End Phase as usual. If a Scout reaches the Area in round 1, let the others
          arrive first. If no Scout is left who can move, Escalation comes next round.
        card: Round 1 is always finished. If no Scout can move, Escalation comes next.
        house: The Area may be reached in round 1, or never.
  tremors:
    title: Seismic Tremors
    if: challenge == tremors
    when: Challenge 4
    phase: start
    rounds: {in: 2+, every: 2}
    text: >
      Before the priority roll, make the Initiative checks given in the [[tables.challenge]] table.
    card: >
      Before priority, all Standing in the Area pass Initiative (Ratskins, Squats +1) or are Pinned
      (if Engaged, 1" from all enemies).
  escalation:
    title: Escalation Round
    if: round == escalation_round
    when: Once
    phase: start
    timing: triggered
    text: >
      This happens after the scouting is over. Before the priority roll, each player may draw
      up to 3 Tactics Cards. Roll for priority, then take turns in that order to draw an Infiltrator
      and place them within 9" of your own edge. One who is outside every enemy's vision arc and
      line of sight may start [[hidden|Hidden]]. When all are placed, hand out Ready markers and
      play the round as usual.
    card: >
      Draw up to 3 Tactics Cards. Roll for priority, then take turns to place Infiltrators within 9"
      of your edge, Hidden if no enemy could see them.
  underdog:
    title: The Underdog
    phase: start
    text: The Underdog wins any priority roll that it ties, even if it had priority before.
    card: It wins any tie for priority.

  hidden:
    title: Hidden fighters
    text: |
      Use a marker in place of the model, and declare which fighter it is as you place it; you
      cannot decide later. Enemies cannot target a Hidden fighter, but Blast and Template weapons
      can still catch them. All their close combat weapons have Backstab, and one that had it
      already gets +2 to hit whenever Backstab applies.

      They are exposed if they attack with a Noisy or Template weapon, or if an opponent they attack
      in close combat is still Standing afterwards. Active and Pinned enemies may also [[detect]]
      them. When they attack with a weapon that is not Silent, the opponent may at once have one
      fighter within 12" of them Detect for free. When a fighter is exposed, swap the marker for the
      model, on the same spot.
    card: >
      They cannot be targeted, but Blasts and Templates catch them. They have Backstab (+2 to hit
      with it if they had it already). A Noisy or Template attack exposes them, as does leaving a
      close combat opponent Standing. Unless their weapon is Silent, an attack lets one enemy within
      12" Detect for free.
  checking:
    title: Checking containers
    if: spice == containers
    when: Multiple Containers
    timing: triggered
    text: >
      Check a container when it is opened, destroyed, carried off the board, or seen into by an
      ability or gear such as an Auspex. It holds the Archeotech on a pass. The last one holds it
      automatically.
    card: >
      Roll when one is opened, destroyed, carried off or scanned. A pass finds the Archeotech; the
      last one always has it.
    test: {roll: D6, pass: 5+}
    rulings:
      once:
        text: >
          Check each only once; the last is the last unchecked one anywhere. Once it is found the
          rest are empty, and carrying one of those off earns nothing.
        house: It is not said what follows a check.
  searching:
    title: Searching corpses
    if: spice == corpses
    when: Spice 3
    timing: triggered
    table: corpse_loot
    text: >
      A fighter within 1" of a corpse may search it with [[interact]], generating any loot at
      random. They may put whatever they can use on their card. The rest goes straight to their
      gang's Stash or stays on the corpse, where another fighter within 1" may take it with
      Interact. Remove a corpse that has no loot left.
  escape:
    use: escape
    card: >
      Anyone who crosses an edge is safe, but Out of Action for Bottle Tests.
  getaway:
    title: Getting away with it
    if: form != ensnarled
    when: Box or crate
    side: front
    text: >
      A fighter who escapes while carrying the Archeotech, or equipped with it, gains 1 XP at once,
      and their gang controls it.
    card: Escape with the Archeotech to control it and gain 1 XP.
  conceding:
    title: Conceding
    side: front
    timing: triggered
    text: >
      A player who is due to take a Bottle Test may offer to concede. If the opposition agrees, the
      gang withdraws and counts as having bottled out. Remove all its fighters, rolling a D6 for
      each who is Seriously Injured: on a 1–2, make a Lasting Injury roll. A fighter equipped with
      the Archeotech keeps it, and their gang controls it. One who was only carrying it drops it
      where they stood. Conceding costs D3 − 1 VP, but that is not rolled until the end.
    card: >
      When a Bottle Test is due, you may withdraw if the opposition agrees, losing D3 − 1 VP. The
      Seriously Injured roll a Lasting Injury on a D6 of 1–2. You keep the Archeotech if it is
      equipped, and drop it if it is carried.
    rulings:
      consent:
        text: >
          Every remaining opponent must agree. A gang that concedes can still win. If the Archeotech
          leaves this way, finish the round and stop; nobody gains XP for it.
        house: Who must agree, and what follows, are left open.
  # Last, so that the generator follows it. The rewards need that table in every battle.
  using:
    title: Using the Archeotech
    if: form != ensnarled
    when: Box or crate
    timing: triggered
    text: |
      Opening the container that holds the Archeotech reveals what it is;
      [[tables.archeotech|generate it]] at random. A weapon, a grenade or wargear that works at once
      can be used in this battle. Wargear that stays in the Stash, bionics and armour cannot, and
      must be moved in the container.

      If it is usable, and nobody is carrying or using it, a fighter within 1" who is allowed to use
      it may [[interact]] to equip it for the rest of the battle, even beyond the limit of 3
      weapons. If they go Out of Action they drop it where they are. Mark the spot; another fighter
      may equip it or [[carry]] it.
    card: >
      Once it is revealed, Interact equips a weapon, a grenade or wargear that works at once; all
      else stays in its container. Going Out of Action drops it.
    rulings:
      generator:
        card: >
          D6: 1–2 weapon, 3 grenade, 4 wargear, 5 bionics, 6 armour. Rare, up to 150 credits.
        house: The online Archeotech generator is missing.

  bad_air:
    title: Bad Air
    if: challenge == bad_air
    when: Challenge 5
    phase: end
    text: >
      As the End Phase starts, fighters in the Area with Toughness 3 or less take a Flesh Wound. See
      the [[tables.challenge]] table.
    card: >
      Fighters in the Area with Toughness 3 or less take a Flesh Wound, and are Out Cold at 0. Gear
      against Gas helps; Ratskins and Nomads are immune.
  bottle_tests:
    title: Bottle Tests
    phase: end
    text: >
      A gang with any card left in its Infiltrators or Reinforcements deck takes no Bottle Tests,
      even if it has nobody on the board. Otherwise, take them and the other End Phase steps as
      usual.
    card: >
      Take none while you have Infiltrators or Reinforcements to come.
  reinforcements:
    title: Reinforcements
    if: escalation_round and round >= escalation_round
    when: From Escalation on
    phase: end
    timing: triggered
    text: >
      At the end of the Escalation Round and of every later round, each player in priority order may
      draw up to D3 Reinforcements. Place each with the back of their base on that player's edge.
    card: In priority order, place up to D3 on your edge.
    rulings:
      rolls:
        text: Each player rolls every round. A gang with nobody on the board must draw at least 1.
        card: A gang with nobody on the board must draw at least 1.
        house: A gang that never draws could keep the battle from ending.

  gone:
    title: Taken or destroyed
    section: ending
    text: If the Archeotech is taken off the board or destroyed, finish the round and stop.
    card: Once it is off the board or destroyed, finish the round and stop.
  last_gang:
    title: Last Gang Standing
    section: ending
    text: >
      Once every gang has deployed all its Infiltrators and Reinforcements, if a round starts with
      only one gang having Active or Pinned fighters on the board, play that round and stop.
    card: >
      Once everyone has been deployed, a round is the last if it starts with only one gang having
      Active or Pinned fighters.
  wipe_out:
    title: Wipe Out
    section: ending
    text: >
      Once every gang has deployed all its Infiltrators and Reinforcements, if a round starts with
      no Active, Engaged or Pinned fighter on the board, stop at once.
    card: >
      Once everyone has been deployed, stop at once if a round starts with nobody Active, Engaged or
      Pinned.

  last_containers:
    title: Unopened containers
    section: victory
    if: spice == containers
    when: Multiple Containers
    timing: after
    text: >
      If the Archeotech has not been found, the players who control unopened containers roll for
      priority. In that order they take turns to open and check one of their own, until it turns up
      or they have none left. The finder's gang controls it.
    card: Roll priority, and check yours in turn.
  control:
    title: Who controls the Archeotech
    section: victory
    text: |
      - **Destroyed:** nobody, though the gang that destroyed it earns VP for that.
      - **Taken off the board:** the gang that took it.
      - **Equipped** by a fighter on the board: their gang.
      - **Otherwise:** a gang that has an Active or Pinned fighter within 1" of it, with no rival
        fighter that close, controls it and earns the VP for it. If nobody that close is Active or
        Pinned, or if two or more gangs have Active, Pinned or Engaged fighters there, nobody does.
    card: >
      The gang that carried it off or has it equipped; otherwise, one with an Active or Pinned
      fighter within 1" and no rival that close.
    rulings:
      measuring:
        text: Ignore Seriously Injured rivals. If it is Ensnarled, measure to the terrain piece.
        card: Ignore Seriously Injured rivals.
        house: Control leaves open who can contest it, and where to measure from.
  totalling:
    title: When to add up
    section: victory
    text: >
      Total the VP as the End of Battle Events step of the Post-Battle Sequence begins. The
      Archeotech usually decides the battle, but a gang can win without it.
  awards:
    title: Victory Points
    section: victory
    house: The list of VP awards is missing.
    text: |
      - **4 VP** for controlling the Archeotech.
      - **2 VP** for destroying it, in the Escalation Round or later.
      - **2 VP** for each enemy Leader you take Out of Action.
      - **1 VP** for each enemy Champion you take Out of Action.
    card: >
      4 for controlling it; 2 for destroying it, from Escalation on; 2 for each enemy Leader you
      take Out of Action; 1 for each Champion.
  campaign: {use: campaign}

cutouts:
  hidden_log:
    kind: log
    title: Hidden log
    count: 6
    items:
      marker: {title: Marker}
      gang: {title: Gang}
      fighter: {title: Fighter}
      exposed: {title: Exposed}

record:
  round:
    use: round
    text: After the battle, the number of rounds played.
    required: yes
  escalation_round:
    label: Escalation Round
    text: The round after a fighter first enters the Area.
    values: 0 or 2+
  last_round: {use: last_round}
  holder: {label: Who controls the Archeotech, values: player}
  destroyer:
    label: Who destroyed it
    values: player
    if: holder == nobody
    when: If it was destroyed
  too_soon:
    label: Destroyed too soon
    text: Tick if that was before the Escalation Round.
    house: The list of VP awards is missing.
    values: yes/no
    formula: not escalation_round or round < escalation_round
    if: destroyer != nobody
    when: If it was destroyed
  crew_rating: {use: crew_rating}
  underdog:
    use: underdog
    formula: >
      crew_rating > 0 and crew_rating == lowest(crew_rating) and count(player, crew_rating ==
      lowest(crew_rating)) == 1
    rulings:
      tied:
        text: If gangs tie for the lowest, there is no Underdog.
        house: A tie for the lowest Crew Rating is not covered.
        decides: >
          crew_rating > 0 and crew_rating == lowest(crew_rating) and
          count(player, crew_rating == lowest(crew_rating)) > 1
    text: Tick if your Crew Rating is the lowest.
  leaders_down:
    label: Enemy Leaders taken out
    house: The list of VP awards is missing.
    per: player
    values: 0+
  champions_down:
    label: Enemy Champions taken out
    house: The list of VP awards is missing.
    per: player
    values: 0+
  prize_vp:
    label: VP for the Archeotech
    text: 4 for controlling it, 2 for destroying it from the Escalation Round on.
    house: The list of VP awards is missing.
    per: player
    formula: 4 if holder == me else 2 if destroyer == me and not too_soon else 0
  leadership_vp:
    label: VP for enemy leadership
    text: 2 for each Leader taken out, 1 for each Champion.
    house: The list of VP awards is missing.
    per: player
    formula: leaders_down x 2 + champions_down
  earned:
    label: VP earned
    per: player
    timing: after
    values: 0+
    formula: prize_vp + leadership_vp
  conceded: {label: Conceded, per: player, values: yes/no}
  concession:
    label: VP lost by conceding
    per: player
    timing: after
    roll: D3 - 1
    if: conceded
    when: If you conceded
  vp_pairs: {use: vp_pairs}
  leader: {use: leader}
  scout: {label: Scout, per: model, values: yes/no}
  played: {use: played}
  on_board: {use: on_board}
  usual_xp: {use: usual_xp}
  creature_xp:
    label: Creature XP
    text: As its profile says.
    per: model
    values: 0+
  first_blood: {use: first_blood}
  escaped: {label: Escaped with it, per: model, values: yes/no, unique: yes}
  equipped: {label: Equipped at end, per: model, values: yes/no, unique: yes}

must:
  last_round: {use: last_round}
  bearer:
    holds: count(model, escaped or equipped) <= (holder == me)
    text: Only one fighter can have the Archeotech, and their gang controls it.

victory:
  text: >
    A gang scores the VP that it earned, less D3 − 1 if it conceded, to a minimum of 0.
  points: max(earned - concession, 0)
  rulings:
    floor:
      text: The minimum applies to the total. Only the VP that are left earn Reputation.
      house: The minimum of 0 could apply to the loss or to the total.
      decides: concession > earned
  results:
    - {if: highest(points) == 0, is: loss, text: "Every gang, if nobody has any VP."}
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
  took_part:
    use: took_part
    text: If the battle lasted at least 3 rounds, each fighter who took part by reaching the board.
    brief: "3 rounds or more: each fighter who took part"
    if: round >= 3 and played
  scouts:
    text: If it lasted at least 3 rounds, each fighter from the Scouts deck still on the board.
    brief: "3 rounds or more: each Scout still on the board"
    per: model
    gain: xp
    amount: 1
    if: round >= 3 and scout and on_board
  takedowns: {use: takedowns}
  creatures:
    text: A fighter who destroys a creature or turret.
    brief: Creatures and turrets destroyed
    per: model
    gain: xp
    amount: creature_xp
    worth: See profile
    on_the_spot: yes
  first_blood: {use: first_blood}
  escaped:
    text: A fighter who escaped with the Archeotech.
    brief: A fighter escaped with the Archeotech
    per: model
    gain: xp
    amount: 1
    if: escaped
    on_the_spot: yes
  equipped:
    text: A fighter still on the board who is equipped with the Archeotech.
    brief: A fighter has it equipped at the end
    per: model
    gain: xp
    amount: 1
    if: equipped
  winning_leader:
    use: winning_leader
    text: The winning gang's Leader, if they are in the Crew, even if they never arrived.
    brief: You won, and your Leader is in the Crew
    if: result == win and leader
  opponents: {use: opponents}
  underdog:
    text: The Underdog.
    brief: You were the Underdog
    gain: reputation
    amount: 1
    if: underdog
  glory: {use: glory}
  loser: {use: loser}
  prize:
    text: >
      The gang that controls the Archeotech puts it in its Stash at once, even if a survivor has it
      equipped, and may give it to anyone. Generate it first if nobody knows what it is.
    brief: "You control the Archeotech: put it in your Stash"
    if: holder == me
