title: Three Door Monty
tagline: Three Vaults, and one prize at most.
extends: monty

pitch: >
  Word is that some locals have dug up archeotech and locked it away until it can be smuggled uphive
  and sold. There are three Vaults in a row, and no gang can afford to let a rival open the right
  one. That is, if the Monty is there at all. A variant of The Monty.

summary:
  win: Control the most Vaults at the end. The Monty counts double.
  end: One round after the players' Lots call the end, or when only one gang is left.
  differs:
    - Every gang is an attacker, and starts with just one fighter on the board.
    - You call in 1, 2 or 3 more each round, and take no Bottle Tests while any are left.
    - You win your Tactics Cards by controlling Vaults.
    - Otherwise, follow the normal Battle Sequence, starting with a fresh priority roll.

battlefields:
  zone_mortalis: Zone Mortalis

let:
  objectives: 3
  fewest_tiles: players + 2

board:
  sizes:
    tiles:
      width: 2 if players == 2 else 3
      depth: 2
      tiles: yes
      text: at least $fewest_tiles tiles
  pieces:
    vault:
      label: Vault
      icon: building
      width: 4
      example: [{west: 8}, centre, {east: 8}]
    # They face different ways, so that no edge has them all.
    door:
      label: Vault door
      width: 1
      example: [{west: 8, north: 2.5}, {east: 2.5}, {east: 8, south: 2.5}]
    fighter:
      label: first fighter
      per: player
      by: priority
      size: 1
      suggest: no
      keep:
        door: 6+
        fighter: 9+
        vault: 0+

remove:
  - props.terrain
  - props.containers
  - props.wrecks
  - props.scatter_die
  - tables.battlefield
  - setup.terrain
  - setup.containers
  - profiles.container
  - rules.wrecked
  - rules.finding
  - things.container
  - record.wounds_lost
  - record.destroyed
  - rewards.monty_destroyed
  - rules.control.rulings.afresh

replace:
  tables.monty_test.rows:
    4 or less: No.
    5+: This is the Monty. Roll for no more Vaults.

  setup.battlefield:
    stage: The battlefield
    title: Battlefield
    text: This battle is always fought in a Zone Mortalis.
  setup.tactics.text: >
    Pick one Tactics Card from your deck for each Vault. Lay them face down in a row, each under a
    die that shows its Vault's number. They cannot be read or played while face down. You have no
    opening hand, unless an Underdog Option, a skill, a Hanger-on or the like gives you extra cards;
    pick those from the rest of your deck. No other cards are used.
  setup.tactics.brief: >
    Pick one for each Vault, and lay each face down under its number. You have no hand, unless a
    rule gives you extra cards.
  setup.first_fighters:
    title: First fighters
    by: priority
    text: >
      In priority order, each player draws 1 card and places that fighter at least 6" from a Vault
      door and at least 9" from every enemy. Nobody may deploy inside a Vault, and nobody else
      starts on the board.
    brief: >
      Draw 1 and place them at least 6" from a Vault door and at least 9" from every enemy, never
      inside a Vault.
    rulings:
      anywhere:
        text: >
          They may go anywhere that is at least 6" from every Vault door, whether or not they can
          infiltrate. Your edge matters only for Reinforcements.
        card: They need not be near your edge.
        house: The variant was written for an older Monty, which deployed differently.

  rules.control.text: >
    A gang controls a Vault, for now, if it has a fighter within 1" of the terminal that unlocks its
    door. A Vault can change hands any number of times.
  rules.control.card: A fighter within 1" of a Vault's terminal controls that Vault.
  rules.cards_won.text: >
    The first time your gang controls a Vault, take your own face-down card with its number into
    your hand.
  rules.cards_won.card: The first time you control a Vault, take your card with its number.

  record.tested: {label: Failed rolls, text: In the search for the Monty., values: 0-2}
  record.controller:
    label: Controlled by
    text: Note the gang in each End Phase.
    per: vault
    values: player
    by_round: yes
  record.monty: {label: The Monty, per: vault, timing: triggered, values: yes/no, unique: yes}
  record.cards_won.text: One for each Vault.
  record.held.label: Vaults you control
  record.held.formula: count(vault, controller == me)
  record.others.label: Other Vaults
  record.one_other.label: Credits for one Vault
  record.two_others.label: Credits for two Vaults
  record.three_others.label: Credits for three Vaults
  record.monty_bonus.formula: count(vault, monty and controller == me)

  victory.text: A gang scores 1 VP for each Vault it controls at the end, and 1 more for the Monty.
  victory.results:
    - {if: total(held) == 0, is: draw, text: "Every gang, if no Vault is controlled."}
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

  rewards.one_other.text: >
    Paid at once to a gang that controls exactly one Vault that is not the Monty.
  rewards.one_other.brief: One Vault, not counting the Monty
  rewards.two_others.rulings.no_monty.text: However many gangs played, go by the number controlled.
  rewards.controlling.text: Each fighter who controls a Vault at the end.

add:
  props.vaults: {label: "Vaults, each with a door and a terminal", count: 3, before: cards}

  setup.vaults:
    before: tiles
    title: Vaults
    text: >
      Build the board around 3 Vaults, side by side in a row, with scatter terrain between them for
      cover. Each has a door, and a terminal that unlocks it.
    brief: >
      Build around 3 Vaults in a row, each with a door and a terminal. Put cover between them.
    rulings:
      only_vaults:
        text: Number them 1 to 3. They are the only objectives, and cannot be destroyed.
        card: Number them 1 to 3. They cannot be destroyed.
        house: It is not said whether Vaults replace The Monty's usual objectives.
  setup.difficulty:
    after: tiles
    title: Harder Vaults
    text: >
      The players or an Arbitrator may decide now that Rigged Door and other Tactics Cards that open
      doors do not work on Vault doors.
    brief: Decide whether Tactics Cards can open Vault doors.
    choices: {normal: Cards work, harder: Cards do not work}

  rules.vault_doors:
    before: retreat
    title: Opening a Vault
    house: No rule is given for opening a Vault.
    text: An Active fighter opens a Vault by using [[access_terminal]] on its terminal.
    card: An Active fighter uses Access Terminal on its terminal.
  rules.search:
    after: vault_doors
    title: Finding the Monty
    timing: triggered
    table: monty_test
    text: >
      Until the Monty is found, roll a D6 when each Vault is first opened. The first to be opened is
      the Monty on a 5+, the second on a 4+ and the third on a 3+. If all three fail, there is no
      Monty: the story was false, or the Guilders or another gang got there first. Either way the
      fighting goes on, with Bottle Tests.
    card: >
      Until it is found, roll a D6 as each Vault is first opened. The first is the Monty on a 5+,
      the second on a 4+ and the third on a 3+. If all fail, there is none. Either way, play on.
    rulings:
      shut:
        text: >
          A Vault that is never opened is not rolled for, so it cannot be the Monty. The Monty goes
          to whoever controls its Vault at the end, not to whoever opened it.
        card: A Vault that stays shut cannot be the Monty.
        house: Vaults may still be shut when the battle ends.
  rules.escape:
    after: fleeing
    title: Escaping
    text: >
      Once it is certain that there is no Monty, fighters may Escape over any edge. They count as
      Out of Action for the rest of the battle.
    card: >
      Once you know that there is no Monty, fighters may Escape over any edge. They count as Out of
      Action.
  rules.control.rulings.contested:
    text: >
      The fighter must be Active, with no Active enemy within 1" of them or the terminal. The Vault
      need not be open. Judge control afresh in every End Phase; the last check is the one that
      scores.
    house: Control of a Vault does not mention a fighter's state, any rivals or how long it lasts.
    card: >
      The fighter must be Active, with no Active enemy within 1" of them or the terminal. Judge it
      afresh every round.
  rules.last_gang:
    after: called
    title: One gang left
    section: ending
    text: The battle ends when only one gang is left on the board.
    card: Stop when only one gang is left on the board.
    rulings:
      timing:
        text: >
          This applies as well as the Lots, whether or not there is a Monty. Check it at the end of
          each round. A gang with cards in its Fighters deck is still in the battle.
        house: It is unclear when this ending applies.
        card: Check as each round ends. A gang with cards in its Fighters deck is still in.

  things.vault: {label: Vault, count: objectives}
  record.opened: {before: controller, label: Opened, per: vault, values: yes/no}
