title: The Boss Meet
tagline: Doomed Negotiations
extends: crucible
players: 2-6

pitch: >
  The bosses have agreed to meet on neutral ground and talk business like reasonable people. It will
  not last. When the talks collapse, every boss and bodyguard has to get out alive. A variant of The
  Crucible, written for Necromunda 2017.

summary:
  win: >
    Take the most enemy starting fighters Out of Action. Each boss and each fighter in an entourage
    is worth 1 VP; Reinforcements are worth nothing.
  end: When any one gang has none of its starting crew on the board.
  differs:
    - Each gang starts with a boss and a small entourage, and no Tactics Cards.
    - The battle opens with talks, in which only the bosses act.
    - Nobody may Charge in round 1, and there are no Bottle Tests.
    - Reinforcements arrive from a random edge.

remove:
  - setup.first_fighters
  - setup.companions
  - board.pieces.fighter

replace:
  board.zones.clearing.label: No obstacles at first
  setup.starting_crew:
    title: Bosses and entourages
    timing: secret
    text: >
      Secretly pick an available Leader or Champion as your boss. Then pick an entourage from your
      available fighters: one Champion, or one Merc, or up to 2 other fighters. The boss and
      entourage are your **starting crew**.
    brief: >
      Pick a Leader or Champion as boss, with an entourage of one Champion, one Merc or up to 2
      other fighters. They are your starting crew.
  setup.reinforcements_deck.text: >
    Shuffle the cards of all your other available fighters together as your Reinforcements deck.
  setup.reinforcements_deck.brief: Shuffle all your other available fighters.

add:
  props.meeting_token: {label: Token for the meeting spot, count: 1, before: cards}

  board.pieces.spot: {label: meeting spot, example: centre}
  board.pieces.boss: {per: player, by: priority, size: 1, suggest: no, keep: {spot: within 2}}
  board.pieces.entourage:
    label: fighter in a full entourage
    per: player
    count: 2
    by: priority
    size: 1
    suggest: no
    keep:
      own: {from: boss, whose: own, most: 3}
      rivals: {from: boss, whose: rival, least: 3}

  setup.meeting_spot:
    after: priority
    title: The meeting spot
    text: >
      Agree on a spot near the centre and mark it with a token. The player with priority breaks any
      tie.
    brief: Agree on one near the centre and mark it. The player with priority breaks a tie.
  setup.bosses:
    after: meeting_spot
    title: Bosses
    by: priority
    text: In priority order, place each boss within 2" of the meeting spot.
    brief: Place each within 2" of the spot.
  setup.entourages:
    after: bosses
    title: Entourages
    by: priority
    text: >
      In priority order, take turns to place one fighter of your entourage, until all are placed.
      Each goes within 3" of their own boss and at least 3" from every enemy boss.
    brief: >
      Take turns to place one fighter, within 3" of your boss and at least 3" from enemy bosses.
    rulings:
      no_room:
        if: players > 2
        text: >
          If there is no such place, stay at least 3" from enemy bosses and get as close to your own
          as you can.
        card: >
          If there is no room, stay at least 3" from enemy bosses and get as close to yours as you
          can.
        house: A boss ringed by rivals may have no room for an entourage.

  tables.negotiations:
    title: Boss Negotiations
    house: The Boss Negotiations chart is missing.
    text: >
      Tactics Cards drawn here cannot be played until the talks end. If your boss Attacks, discard
      any that you drew.
    roll: D6 + talks
    rows:
      1-2: {title: Pleasantries, text: Draw 1 Tactics Card.}
      3-4:
        title: A veiled threat
        text: Draw 1 Tactics Card, and move each of your starting crew up to 3".
      5-6:
        title: Playing for time
        text: Draw 2 Reinforcements, and bring them on from a Random Edge.
      7+:
        title: An unforgivable insult
        text: The talks end without a shot. Draw 1 Tactics Card, and take priority for round 1.

  rules.talks:
    before: no_charge
    title: The talks
    text: >
      The battle opens with talks, in which only the bosses are given Ready markers. They activate
      in priority order, and each may [[negotiate]] or [[attack]]. When no Ready marker is left,
      start a new round of talks and ready every boss again.
    card: >
      The battle opens with rounds of talks. Only bosses activate, in priority order, and each may
      Negotiate or Attack.
    rulings:
      rounds:
        text: >
          Rounds of talks keep the same priority order and have no End Phase. The first round of
          open fighting is round 1.
        house: It is not said whether talks count as rounds of the battle.
        card: Talks keep one priority order and have no End Phase. Round 1 follows them.
  rules.negotiate:
    after: talks
    title: Negotiate
    timing: triggered
    table: negotiations
    text: Roll a D6, add 1 for each round that has already gone by, and read the chart.
    card: Roll a D6 and add 1 for each round that has already gone by.
  rules.attack:
    after: negotiate
    title: Attack
    timing: triggered
    text: >
      The boss takes one Shoot (Basic) action at an enemy fighter in line of sight. They cannot use
      a Grenade, a Special or Heavy weapon, or anything with Blast or Template. Once the shot is
      resolved the round ends, the target's gang takes priority, and open fighting begins.
    card: >
      Take one Shoot (Basic) action at an enemy in line of sight, but not with a Grenade, a Special
      or Heavy weapon, Blast or Template. The round ends, the target's gang takes priority and the
      fighting begins.
  rules.inherited:
    after: attack
    title: Open fighting
    house: The variant's text stops after the talks.
    text: >
      From here on the rules are those of The Crucible, as are the board, the Underdog Options, the
      Tactics Cards and the last step of deployment. All are printed here.

  record.talks: {after: round, label: Rounds of talks finished, values: 0+}
