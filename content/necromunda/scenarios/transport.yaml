title: The Transport
tagline: Hiveway Robbery
game: necromunda
players: 2
credit: {author: Killer Shrike, source: killershrike.com}

pitch: >
  One gang is moving something valuable across the underhive, and a rival has found out which way
  they are going. The ambush is set, but only the escort knows what is really in the box.

summary:
  win: >
    The defender escorts a casket from the entry zone to the exit zone, and the attacker tries to
    steal it. Who wins depends on the cargo, which the defender picks in secret. There are no VP.
  end: One round after the casket is opened, destroyed or carried off, or only one gang is left.
  differs:
    - Each gang may leave the board only by certain stretches of the edge.
    - Bottle Tests start in round 2, and the gang that controls the casket always passes.
    - Otherwise, follow the normal Battle Sequence.

battlefields:
  zone_mortalis: Zone Mortalis
  sector_mechanicus: Sector Mechanicus
  hybrid: Hybrid

roles:
  attacker: Attacker
  defender: Defender

board:
  sizes:
    tiles: {if: battlefield == zone_mortalis, width: 3, tiles: yes}
    quadrants: {if: battlefield == sector_mechanicus, width: 36, grid: quadrants}
    hybrid: {width: 36}
  zones:
    ambush: {label: Attackers deploy, shape: around, piece: exit, radius: 12}
  pieces:
    exit: {label: exit zone, role: attacker, edge: own, width: 4, example: north}
    entry: {label: entry zone, role: defender, facing: exit, width: 4, example: south}

props:
  tiles: {use: tiles, count: 9}
  terrain: {use: terrain}
  locks:
    label: Markers for locked doors
    if: battlefield != sector_mechanicus
    when: Zone Mortalis
  casket: {label: Loot casket, count: 1}
  zone_tokens: {label: Tokens for the zones' ends, count: 4}
  blips: {label: Blip markers, house: The rules for Blips are missing.}
  large_blast: {label: Blast marker (5"), count: 1}
  cards: {use: cards}

tables:
  battlefield: {use: battlefield}
  door:
    title: State of a door
    roll: D3
    rows:
      1: Open.
      2: Shut, but not locked.
      3: Shut and locked. Put a marker on it.

setup:
  roles:
    stage: The battlefield
    title: Roles
    pick: roles
    text: >
      Unless something such as a Ratskin Guide settles it, agree who attacks and who defends. If you
      cannot, roll off and the winner decides. The defender has priority.
    brief: Agree, or roll off and the winner decides.
  battlefield:
    use: battlefield
    stage: ""
    text: >
      Agree on Zone Mortalis, Sector Mechanicus or a hybrid of the two. The board must be 36" square
      (3 × 3 tiles).
    brief: Agree on a type. The board is 36" square.
  lay_tiles:
    title: Lay the tiles
    if: battlefield == zone_mortalis
    when: Zone Mortalis
    text: >
      Starting with the defender, take turns to lay one tile and furnish it with walls, doors,
      ductways and scatter terrain. No tile may go where it would spoil the 3 × 3 square.
    brief: Starting with the defender, take turns to lay and furnish a tile.
  doors:
    title: Set the doors
    if: battlefield == zone_mortalis
    when: Zone Mortalis
    timing: triggered
    table: door
    text: When all nine tiles are down, the defender points to each door and the attacker rolls.
    brief: >
      When the tiles are down, the attacker rolls a D3 for each door: 1 open, 2 shut, 3 locked.
  quadrants:
    title: Build the quadrants
    if: battlefield == sector_mechanicus
    when: Sector Mechanicus
    text: |
      The board has four 18" quadrants: I at the top right, then II, III and IV anticlockwise.
      Starting with the defender, each player claims an empty one, and both build at once, rolling
      off for any piece that both want. Then do the same for the other two. A quadrant needs at
      least one large piece or three medium ones, and must not be too crowded or awkward to play in.
      Your opponent may veto anything that a knock to the table would topple.

      Next, starting with the defender, take turns either to move one piece anywhere on the board,
      or to add one walkway, gantry or the like between structures in different quadrants. Once both
      have had a turn, go on until one player passes; the other then has one last turn.
    brief: >
      Starting with the defender, claim and build two each, with at least 1 large piece or 3 medium
      ones. Then take turns to move a piece or add a walkway.
  zones:
    title: Exit and entry zones
    pick: edges
    text: >
      The attacker picks an edge and marks a 4" stretch of it as the **exit zone**. The defender
      then marks 4" of the facing edge as the **entry zone**. Both must be clear and reachable, with
      a passable route between them; move or remove terrain if an edge has no such stretch. Put a
      token at both ends of each zone, on or beside the board, and leave them there all battle.
    brief: >
      The attacker marks a 4" exit on any edge, and the defender a 4" entry on the facing edge, with
      a passable route between. Write down the edge that each gang marked.
  cargo_note:
    title: Cargo
    timing: secret
    text: |
      The defender secretly picks what is in the [[casket|casket]], writes it on a note and puts that,
      folded, somewhere neutral. Nobody may read or change the note until a rule reveals it.

      - **Credits Cache.** Fresh takings, not yet counted. The winner gains credits, and the loser
        loses Reputation.
      - **Deadly Decoy.** A bomb that the defender hopes the attacker will seize and open.
        Reputation is at stake.
      - **Stash Stuff.** Saleable items from the defender's Stash, on their way to a buyer. They
        must be worth at least 25 credits in all, and the note must list them. The defender sells
        them, or the attacker steals them.
    brief: >
      The defender picks a **Credits Cache** (money for the winner), a **Deadly Decoy** (a bomb) or
      **Stash Stuff** (their own items, to sell or lose). They fill in the cargo slip, fold it and
      put it somewhere neutral.

  crews:
    use: crews
    text: >
      Choose Crews by the All Eligible Fighters method. Work out each Crew Rating from every fighter
      chosen, and compare the two to see who is the Underdog.
  underdogs:
    use: underdogs
    text: The Underdog takes any one Underdog Option.
    brief: The Underdog takes one Underdog Option.
    rulings:
      options:
        text: >
          The Underdog is the gang whose fighters cost less in total. The options are your group's
          own; if it has none, play without.
        card: That is the gang whose fighters cost less. Use your group's own options, if any.
        house: The Underdog rules are not part of the scenario's text.
  decks:
    title: Fighter decks
    timing: secret
    text: >
      The attacker takes out the cards of all who can infiltrate, counts them, and arranges them
      face down as an Infiltrators deck, which only the attacker may look through. The rest are the
      attacker's Fighters deck. The defender's whole Crew is one Fighters deck.
    brief: The attacker puts all who can infiltrate in a face-down deck of their own.
  recovery: {use: recovery}
  tactics:
    title: Tactics Cards
    text: Each player may pick 3 Tactics Cards as a hand. No other cards are used in this battle.
    brief: Each player may pick a hand of 3. No others are used.

  infiltrators:
    stage: Deployment
    title: Infiltrators
    text: The attacker must deploy the whole Infiltrators deck as [[blips]].
    brief: The attacker deploys them all, as Blips.
    rulings:
      blips:
        card: Place a marker for each, at least 12" from the entry zone, and set its card aside.
        house: The rules for Blips are missing.
  carrier:
    title: The carrier
    text: >
      The defender picks any fighter to carry the casket, and places them wholly in the entry zone
      with the back of their base on the edge. Put the casket next to them; they count as carrying
      it, and must take a [[carry]] action at once.
    brief: One defender starts in the entry zone and must Carry the casket at once.
  deploy:
    title: Everyone else
    text: >
      Starting with the attacker, take turns to place any one fighter from your Fighters deck. An
      attacker goes within 12" of the exit zone. A defender is placed as the carrier was, and must
      take a Move (Simple) action at once. Go on until the attacker has no cards left and the
      defender has run out of cards or room.
    brief: >
      Take turns, attacker first. Attackers go within 12" of the exit zone; defenders start in the
      entry zone and Move at once.
    rulings:
      no_room:
        text: Defenders for whom there is no room miss the battle.
        card: Defenders for whom there is no room miss the battle.
        house: Nothing is said of defenders who do not fit.

profiles:
  casket:
    title: Cargo casket
    stats: {Toughness: 4, Wounds: 2}
    text: >
      Use a loot casket or a similar box. It is locked, never takes Flesh Wounds, and ignores all
      Weapon Traits except [[demolition]], Knockback and Drag. At 0 Wounds it is destroyed, along
      with any Credits Cache or Stash Stuff.
    card: >
      It takes no Flesh Wounds, and ignores all Weapon Traits but Demolition, Knockback and Drag. At
      0 Wounds it is destroyed, with any Credits Cache or Stash Stuff.

rules:
  blips:
    title: Blips
    side: front
    house: The rules for Blips are missing.
    text: >
      For each card, place a marker at least 12" from the entry zone, and set the card aside for it,
      face down. A Blip is readied like a fighter, but cannot be attacked. Swap it for its fighter
      when it first activates, or when an enemy comes within 6" of it.
    card: >
      A Blip is readied, but cannot be attacked. Swap it for its fighter when it activates, or when
      an enemy comes within 6".
  control:
    title: Controlling the casket
    text: >
      An Active or Pinned fighter in base contact controls the casket, as long as no Active enemy is
      within 1" of them and the casket. If they become Engaged, Broken or Seriously Injured they
      lose control: move the casket 1" away from them. A gang that carries it off the board controls
      it for good.
    card: >
      An Active or Pinned fighter in base contact controls it, if no Active enemy is within 1" of
      them and the casket. If they become Engaged, Broken or Seriously Injured they lose it: move it
      1" away.
    rulings:
      either:
        text: An Active enemy within 1" of either one is enough to deny control.
        card: An Active enemy within 1" of either denies control.
        house: It is unclear whether an enemy must be near both fighter and casket.
  handling:
    title: Carrying and opening
    text: >
      An Active fighter next to the casket may [[carry]] it; a Pinned one may not. An Active fighter
      in base contact may try to open it with [[access_terminal]] or [[exert]]. Access Terminal can
      also shut and lock it.
    card: >
      An Active fighter touching it may Carry it, or try to open it with Access Terminal or Exert. A
      Pinned fighter may not. Access Terminal can also shut and lock it.
  reveal:
    title: Revealing the cargo
    text: >
      When the casket is opened or destroyed, the defender must show the note. If the casket
      survives, the gangs may go on fighting over it.
    card: >
      The defender shows the note when the casket is opened or destroyed. If it survives, you may
      still fight over it.
    rulings:
      boxed:
        text: The cargo stays in the casket, which is handled as before.
        card: The cargo stays in the casket.
        house: It is not said whether opened cargo comes loose.
  blast:
    title: The Decoy explodes
    timing: triggered
    text: >
      A Deadly Decoy explodes as soon as the casket is opened or destroyed. The defender centres a
      5" Blast marker on it, and everything under the marker takes a Strength 5, AP -2, Damage 2
      hit. Remove the casket, which counts as destroyed. Write down how many Wounds each gang lost,
      counting no more than each fighter had left, and how many attackers were wounded.
    card: >
      When a Deadly Decoy is opened or destroyed, a 5" Blast centred on it hits at Strength 5, AP
      -2, Damage 2. Remove it. Write down the Wounds that each gang actually lost, and how many
      attackers were wounded.
  doors:
    title: Doors
    if: battlefield != sector_mechanicus
    when: Zone Mortalis
    text: >
      An Active fighter next to an unlocked door may open or shut it with [[interact]], but cannot
      lock it that way. With [[access_terminal]] they may unlock and open a door, or shut and lock
      it; the check is unmodified, and failing only wastes the action. Keep a marker on a door for
      as long as it is locked.
    card: >
      An Active fighter opens or shuts an unlocked door with Interact. Access Terminal unlocks and
      opens one, or shuts and locks it.
  leaving:
    title: Leaving the board
    side: front
    text: >
      Defenders may leave through the exit zone. Attackers may leave over any edge, except through
      the entry and exit zones. A fighter who leaves is unhurt, but counts as Out of Action.
    card: >
      Defenders may leave through the exit zone. Attackers may leave anywhere except the entry and
      exit zones. Either way they are unhurt, but count as Out of Action.
    rulings:
      blocked:
        text: Anywhere else, a fighter stops at the edge.
        card: Anywhere else, a fighter stops at the edge.
        house: Forced moves off the board are not covered.

  bottle_tests:
    title: Bottle Tests
    phase: end
    rounds: 2+
    timing: triggered
    text: >
      Take Bottle Tests as usual, starting at the end of round 2. The gang that controls the casket
      passes automatically.
    card: >
      Take them as usual. A gang that controls the casket, or has carried it off, passes
      automatically.
  end_check:
    title: Check for the end
    phase: end
    house: No time is given for checking the endings.
    text: >
      After the normal steps, check the endings in the order given. The extra round is played only
      once, and not at all if nobody is left.
    card: Last of all, check the endings in order. There is only ever one extra round.

  nobody_left:
    title: Nobody left
    section: ending
    text: If neither gang has an Active or Pinned fighter on the board, the battle ends.
    card: If neither gang has an Active or Pinned fighter on the board, stop.
  one_gang:
    title: One gang left
    section: ending
    text: >
      If only one gang has Active or Pinned fighters on the board, play one more round and then
      stop.
    card: If only one gang has any, play one more round and stop.
  cargo_gone:
    title: The cargo is settled
    section: ending
    text: >
      If the casket was opened, destroyed or taken off the board this round, play one more round and
      then stop. In every other case play on; there is no round limit.
    card: >
      If the casket was opened, destroyed or taken off the board this round, play one more round and
      stop.

  outcomes:
    title: The cargo decides
    section: victory
    side: front
    text: >
      Show the note if it is still sealed. The gang that **has the casket** is the one that carried
      it off, or that controls it on the board at the end.
    card: |
      A gang has the casket if it carried it off, or controls it at the end.

      - **Credits Cache:** whoever has it wins. If it is destroyed or uncontrolled, it is a draw.
      - **Deadly Decoy:** the defender wins if the attacker carries it off. If it explodes, the gang
        that lost fewer Wounds to the blast wins. Anything else is a draw.
      - **Stash Stuff:** the defender wins by having it. Otherwise the attacker wins.
  campaign: {use: campaign}

cutouts:
  cargo_slip:
    kind: slip
    title: Cargo slip
    text: Defender, tick one in secret and fold the slip.
    items:
      credits_cache: {title: Credits Cache}
      deadly_decoy: {title: Deadly Decoy}
      stash_stuff: {title: Stash Stuff}
    blank: Stash Stuff items (25+ credits)

record:
  round: {use: round}
  last_round: {use: last_round}
  cargo:
    label: Cargo
    text: The same as on the cargo slip.
    timing: secret
    required: yes
    choices: {credits_cache: Credits Cache, deadly_decoy: Deadly Decoy, stash_stuff: Stash Stuff}
  fate:
    label: The casket
    required: yes
    choices:
      carried_off: Carried off
      controlled: Controlled on the board
      uncontrolled: Uncontrolled
      destroyed: Destroyed or exploded
  holder:
    label: Who has the casket
    values: player
    required: yes
    if: fate == carried_off or fate == controlled
    when: If carried off or controlled
  destroyer:
    label: Who destroyed it
    values: player
    if: fate == destroyed
    when: If destroyed
  attackers_wounded:
    label: Attackers wounded
    values: 0+
    if: cargo == deadly_decoy and fate == destroyed
    when: If the Decoy exploded
  stash_value:
    label: Market price of the items
    values: 25+
    required: yes
    if: cargo == stash_stuff
    when: Once Stash Stuff is revealed
  cache:
    label: Credits in the cache
    timing: after
    roll: 2D3 x 25
    if: cargo == credits_cache and (fate == carried_off or fate == controlled)
    when: If a gang won a Credits Cache
  blast_wounds:
    label: Wounds lost to the blast
    per: player
    values: 0+
    if: cargo == deadly_decoy and fate == destroyed
    when: If the Decoy exploded
  crew_rating: {use: crew_rating}
  underdog:
    use: underdog
    rulings:
      margin:
        text: You are the Underdog if your Crew Rating is the lower.
        house: The Underdog rules are not part of the scenario's text.
        decides: yes
  option_xp: {use: option_xp}
  option_reputation: {use: option_reputation}
  first_meeting: {use: first_meeting}
  meeting_roll: {use: meeting_roll}
  played: {use: played}
  usual_xp: {use: usual_xp}
  exited: {label: Left by exit, per: model, values: yes/no}
  opened: {label: Opened casket, per: model, values: yes/no}
  carried: {label: Left with casket, per: model, values: yes/no, unique: yes}

must:
  last_round: {use: last_round}
  carrier:
    holds: count(model, carried) == 0 or (fate == carried_off and holder == me)
    text: One of its fighters left with the casket, so this gang carried it off.
  wounded:
    holds: role != attacker or attackers_wounded <= blast_wounds
    text: Each attacker who was wounded lost at least 1 Wound to the blast.

victory:
  results:
    - if: cargo == credits_cache and holder == me
      is: win
      text: "**Credits Cache:** you have the casket."
    - if: cargo == credits_cache and holder != nobody
      is: loss
      text: "**Credits Cache:** the other gang has it."
    - if: cargo == credits_cache
      is: draw
      text: "**Credits Cache:** it is destroyed or uncontrolled."
    - if: cargo == deadly_decoy and fate == carried_off and role == defender and holder != me
      is: win
      text: "**Deadly Decoy:** you defended, and the attacker carried it off."
    - if: cargo == deadly_decoy and fate == carried_off and role == attacker and holder == me
      is: loss
      text: "**Deadly Decoy:** you attacked, and carried it off."
    - if: cargo == deadly_decoy and blast_wounds < highest_rival(blast_wounds)
      is: win
      text: "**Deadly Decoy:** you lost fewer Wounds to the blast than the other gang."
    - if: cargo == deadly_decoy and blast_wounds > highest_rival(blast_wounds)
      is: loss
      text: "**Deadly Decoy:** you lost more."
    - if: cargo == deadly_decoy
      is: draw
      text: >
        **Deadly Decoy:** you lost equal Wounds to the blast (even 0), the defender carried it off,
        or it is still on the board.
    - if: cargo == stash_stuff and role == defender and holder == me
      is: win
      text: "**Stash Stuff:** you defended, and have the casket."
    - if: cargo == stash_stuff and role == attacker and (holder == me or holder == nobody)
      is: win
      text: "**Stash Stuff:** you attacked, and the defender does not have it."
    - is: loss
      text: "**Stash Stuff:** anything else. It is never a draw."

rewards:
  cache:
    text: "Credits Cache: the winner, at once."
    brief: "Credits Cache: you won"
    gain: credits
    amount: cache
    rate: Its credits
    if: cargo == credits_cache and result == win
  sale:
    text: "Stash Stuff: a winning defender sells the items at once, at their market price."
    brief: "Stash Stuff: you won as defender"
    gain: credits
    amount: stash_value
    worth: Full price
    rate: Market price
    if: cargo == stash_stuff and role == defender and result == win
  took_part: {use: took_part_undefined}
  takedowns: {use: takedowns}
  exited:
    text: Each defender who left through the exit zone.
    brief: Each defender who left by the exit
    per: model
    gain: xp
    amount: 1
    if: role == defender and exited
  opened:
    text: An attacker who opened the casket.
    brief: An attacker opened the casket
    per: model
    gain: xp
    amount: 1
    if: role == attacker and opened
  carried:
    text: A fighter of either gang who left the board with the casket.
    brief: A fighter left with the casket
    per: model
    gain: xp
    amount: 1
    if: carried
  diversity_xp: {use: diversity_xp}
  option_xp: {use: option_xp}
  cache_won:
    text: "Credits Cache: the winner, for every 50 credits in it, rounding up."
    brief: "Credits Cache: you won"
    gain: reputation
    amount: round_up(cache / 50)
    worth: +1
    if: cargo == credits_cache and result == win
  cache_lost:
    text: "Credits Cache: the loser, for every 50 credits in it, rounding up."
    brief: "Credits Cache: you lost"
    gain: reputation
    amount: -round_up(cache / 50)
    worth: -1
    if: cargo == credits_cache and result == loss
  cache_drawn:
    text: "Credits Cache: each gang in a draw."
    brief: "Credits Cache: a draw"
    gain: reputation
    amount: -1
    if: cargo == credits_cache and result == draw
  cache_destroyed:
    text: "Credits Cache: a gang that destroyed the casket."
    brief: "Credits Cache: you destroyed it"
    gain: reputation
    amount: -2
    if: cargo == credits_cache and destroyer == me
    rulings:
      destroyer:
        text: >
          That is the gang whose attack took its last Wound. It takes the -1 for the draw as well.
        card: This adds to the loss for a draw.
        house: It is not said who counts as the destroyer, or whether the penalties add up.
        decides: cargo == credits_cache and destroyer == me
  decoy_defender:
    text: "Deadly Decoy: the defender, for each attacker wounded by the blast."
    brief: "Deadly Decoy, defender: each attacker wounded"
    gain: reputation
    amount: attackers_wounded
    worth: +1
    rate: +1
    if: cargo == deadly_decoy and role == defender
  decoy_attacker:
    text: "Deadly Decoy: the attacker, for each attacker wounded by the blast."
    brief: "Deadly Decoy, attacker: each attacker wounded"
    gain: reputation
    amount: -attackers_wounded
    worth: -1
    rate: -1
    if: cargo == deadly_decoy and role == attacker
  stash_won:
    text: "Stash Stuff: the winner. The loser's Reputation does not fall for losing."
    brief: "Stash Stuff: you won"
    gain: reputation
    amount: 1
    if: cargo == stash_stuff and result == win
  stash_destroyed:
    text: "Stash Stuff: a gang that destroyed the casket."
    brief: "Stash Stuff: you destroyed it"
    gain: reputation
    amount: -1
    if: cargo == stash_stuff and destroyer == me
  diversity_reputation: {use: diversity_reputation}
  option_reputation: {use: option_reputation}
  items_gone:
    text: "Stash Stuff: win or lose, the defender strikes the items from their Stash at once."
    brief: "Stash Stuff, defender: strike the items off"
    if: cargo == stash_stuff and role == defender
  items_stolen:
    text: "Stash Stuff: a winning attacker adds the items to their Stash at once."
    brief: "Stash Stuff, attacker won: take the items"
    if: cargo == stash_stuff and role == attacker and result == win and fate != destroyed
    rulings:
      destroyed:
        text: If the casket was destroyed, nobody gets them.
        card: Not if the casket was destroyed.
        house: An attacker can win items that no longer exist.
        decides: cargo == stash_stuff and role == attacker and fate == destroyed
