title: The Marsh Wife's Larder
tagline: She has three winters' eels put by, and she counts them.
game: fenlight
players: 2-4
credit: {author: The skirmishpress authors, licence: CC0-1.0}

pitch: >
  The run failed this year, and everyone knows why. Somewhere in the hummocks below the Black Pool,
  the Marsh Wife has buried all the eels that never reached the weirs. For one night the hamlets have
  agreed to stop shoving each other, and to go and ask for them back with spades.

summary:
  win: The hamlets win by carrying home two of the three caches. Otherwise the Marsh wins.
  end: After round 6, or when all three caches are home or sunk.
  differs:
    - One player is the referee and plays the Marsh. The others are one team.
    - Only the referee knows which hummocks hide the caches.
    - An omen is drawn in each round.

teams:
  marsh: {label: The Marsh, count: 1}
  hamlets: The hamlets
round_limit: 6
let:
  party: round_down(6 / (players - 1))

props:
  waders: {label: Waders on 3 cm bases, count: 6}
  boggarts: {label: Boggarts on 3 cm bases, count: 4}
  hummocks: {label: "Hummocks, 5 cm across, numbered", count: 6}
  caches: {label: Beads for caches, count: 3}
  pebbles: {label: Pebbles, count: 6}
  reeds: {use: reeds}
  dice: {use: dice}
  tape: {use: tape}

board:
  sizes:
    fen: {width: 90, depth: 60}
  zones:
    bank: {label: The bank, colour: green, shape: band, edge: south, depth: 8}
    pool: {label: The Black Pool, colour: blue, shape: circle, at: {from: north, south: 10}, radius: 8}
    causeway:
      label: The causeway
      shape: line
      from: {from: south, north: 8}
      to: centre
      width: 6
  pieces:
    hummock:
      label: hummock
      icon: plant
      size: 5
      at:
        - {west: 33, north: 12}
        - {west: 15, north: 6}
        - {east: 15, north: 6}
        - {east: 33, north: 12}
        - {west: 24, south: 6}
        - {east: 24, south: 6}

things:
  hummock: {label: Hummock, count: 6}

decks:
  omens:
    title: Omens
    text: An omen lasts until the end of its round.
    cards:
      hush: {title: A hush, text: Nothing happens., copies: 2}
      mist: {title: Mist, text: A Sling reaches only 12 cm., copies: 2}
      moon: {title: The moon comes out, text: Boggarts take 1 from their roll in every Shove.}
      bittern: {title: A bittern booms, text: The Marsh takes the first turn without rolling off.}
      quake: {title: The ground quakes, text: "Off the causeway, every Wade is 2 cm shorter."}
      smoke:
        title: A smell of smoke
        text: The hamlets name a hummock, and the referee says truly whether it hides a cache.
  tricks:
    title: The Marsh Wife's tricks
    text: Play a trick once, at the start of one of your turns, and read it out.
    cards:
      wisp: {title: False lantern, text: Push one wader 8 cm straight towards the Black Pool.}
      under: {title: Under the mud, text: Move one boggart to touch any hummock.}
      slither: {title: Slither, text: One wader who carries a cache drops it 5 cm away. You pick where.}
      shriek: {title: Shriek, text: Push every wader who touches the Marsh Wife 5 cm away from her.}

setup:
  sides:
    title: The referee
    pick: teams
    text: >
      One player is the referee, plays the Marsh, and alone reads the referee's sheet. The others are
      the hamlets: they are friends to each other, and share six waders equally. Each hamlet makes
      one of its waders a Reeve.
    brief: One player is the Marsh. Each of the others has $party{wader|waders}, one a Reeve.
  ground:
    title: The ground
    text: >
      Mark out the bank, the causeway and the Black Pool, and put the six hummocks where the map
      shows them, numbered as it does. Waders may stand on any of these. The referee now hides the
      caches.
    brief: As mapped. Number the hummocks as the map does. The referee now hides the caches.
  reeds: {use: reeds}
  caches:
    title: Hidden cache
    for: referee
    timing: ahead
    deck: hummock
    draw: 3
    text: Draw three of the six hummock numbers, out of sight. Each of those hides a cache.
    brief: Each of these hummocks hides a cache.
  snare:
    title: Snare
    for: referee
    timing: ahead
    deck: hummock
    text: Draw one more number. That hummock hides a snare. Whoever probes it is ducked.
    brief: This one hides a snare. Whoever probes it is ducked.
  tricks:
    title: Your tricks
    for: referee
    timing: ahead
    deck: tricks
    draw: 2
    text: Shuffle the tricks and take two. Show nobody.
    brief: Play each once, at the start of one of your turns, and read it out.
  deploy:
    title: Deploy
    text: >
      The hamlets place their waders wholly on the bank, which is their deployment zone. The referee
      then places four boggarts wholly in the Black Pool, which is theirs. Shuffle the omens.
    brief: >
      Waders on the bank, then four boggarts in the Black Pool, one of them the Marsh Wife. Shuffle
      the omens.

rules:
  basics: {use: basics}
  reeves: {use: reeves}
  boggarts:
    title: Boggarts
    text: >
      Boggarts follow all the rules for waders, but cannot [[probe]]. One of them is the Marsh Wife,
      who counts as a Reeve.
    card: As waders, but cannot Probe. The Marsh Wife is a Reeve.
  causeway:
    title: The causeway
    text: A [[wade]] that stays wholly on the causeway may be 4 cm longer.
    card: +4 cm to a Wade that stays on it.
  carrying:
    title: Carrying a cache
    text: >
      Anyone who carries no cache picks up a loose one by touching it, at no cost. While they carry
      it, each [[wade]] is 4 cm shorter. As soon as any part of their base is in their own deployment
      zone, take the cache off the board: it is **home** on the bank, or **sunk** in the pool.
    card: Pick up by touching. Wade 4 cm less. It is home on the bank, or sunk in the pool.
  surfacing: {use: surfacing}
  omen:
    title: The omen
    phase: tide
    timing: triggered
    deck: omens
    text: Turn over the top card of the omens. Do not put it back.
    card: Draw one omen.
  first_turn: {use: first_turn}
  turns: {use: turns}
  waking:
    title: The Old Pike
    for: referee
    phase: reckoning
    rounds: 2+
    test: {roll: D6, pass: round or less}
    text: >
      As each round ends, roll a D6 out of sight. The first time that it is no more than the round's
      number, the Old Pike wakes: tell the players, and put a fifth boggart in the Black Pool. Any
      spare model will do.
  cock_crow:
    title: Cock-crow
    section: ending
    text: >
      The battle ends after round 6, or as soon as all three caches are home or sunk.
    card: Stop after round 6, or when all three caches are home or sunk.

terms:
  probe:
    kind: action
    text: >
      You must touch a hummock that has no pebble on it, touch no enemy and carry nothing. Put a
      pebble on the hummock, and the referee says truly what it hides. Three of the six hide a cache,
      which you then carry. Not all the others are empty.
    card: At a hummock with no pebble, empty-handed and touching no enemy. Ask the referee.

record:
  home: {label: Caches home, values: 0-3, ticks: 3}
  sunk: {label: Caches sunk, values: 0-3, ticks: 3}

must:
  three: {holds: home + sunk <= 3, text: There are only three caches.}

victory:
  text: >
    The hamlets score 1 merit for each of the three caches that is home, and the Marsh 1 for each
    that is not.
  points: home if team == hamlets else 3 - home
  results:
    - {if: lead >= 3, is: win, id: feast, title: A feast}
    - {if: lead > 0, is: win, title: Enough to get by}
    - {is: loss}

rewards:
  larder:
    text: Every hamlet takes home four eels for each cache that is home.
    brief: "A hamlet: each cache home"
    rate: +4
    gain: eels
    amount: home x 4
    if: team == hamlets
  kept:
    text: The Marsh keeps four eels for each cache that it sank.
    brief: "The Marsh: each cache sunk"
    rate: +4
    gain: eels
    amount: sunk x 4
    if: team == marsh
  won: {text: Each player on the winning side., brief: You won, gain: renown, amount: 1, if: result == win}
  feast: {text: "Each of them again, after a feast.", brief: You won a feast, gain: renown, amount: 1, if: result == feast}
