title: The Eel Weirs
tagline: Three traps, one night's run, and no agreement on who built them.
game: fenlight
players: 2 or 4
credit: {author: The skirmishpress authors, licence: CC0-1.0}

pitch: >
  On the first dark night of autumn the eels leave the fen for the sea, all at once, down a single
  creek. Three weirs stand across it. The people of the upper fen say that their grandparents drove
  the stakes, the people of the shore say that theirs wove the baskets, and both have come to collect.

summary:
  win: >
    Two teams score in every round for holding weirs and ducking enemies, up to 5 merit a round. Lead
    by 3 to win, or by 8 to win handsomely.
  end: After round 5.
  differs:
    - With four hamlets, partners are friends to each other and share one score.
    - The run of eels makes one weir worth more in each round.

teams:
  upfen: Upfen
  shore: Shore
round_limit: 5
let:
  party: 6 if players == 2 else 3

props:
  waders: {label: Waders on 3 cm bases, count: party x players}
  weirs: {label: "Weir markers, 4 cm across", count: 3}
  shoal: {label: Coin to mark the run, count: 1}
  reeds: {use: reeds}
  dice: {use: dice}
  tape: {use: tape}

board:
  sizes:
    creek: {width: 90, depth: 60, grid: squares}
  zones:
    upfen: {label: Upfen deploys, shape: triangle, corner: north_west, width: 54, depth: 36}
    shore: {label: Shore deploys, shape: triangle, corner: south_east, width: 54, depth: 36}
    creek: {label: The creek, colour: teal, shape: line, from: south_west, to: north_east, width: 6}
  pieces:
    weir:
      label: weir
      icon: water
      size: 4
      at: [{west: 24, south: 16}, centre, {east: 24, north: 16}]

tables:
  water:
    title: The state of the creek
    roll: D6
    rows:
      1-2: {id: low, title: Low water, text: The mud is firm. Every Wade may be 2 cm longer.}
      3-4: {id: slack, title: Slack water, text: The creek has no effect.}
      5-6:
        id: racing
        title: Racing water
        text: A wader within 5 cm of a weir is ducked by a Shove that wins by 2 or more.
  run:
    title: Where the eels run
    roll: D6
    rows:
      1-2: Weir 1 (west).
      3-4: Weir 2 (middle).
      5-6: Weir 3 (east).

setup:
  sides:
    title: Teams
    pick: teams
    text: >
      Split into two equal teams, Upfen and Shore. With four players, sit so that the teams take
      alternate turns. Each team has six waders, shared equally between its hamlets, and each
      hamlet makes one of its waders a Reeve.
    brief: Two equal teams, seated alternately. Each hamlet has $party{wader|waders}, one a Reeve.
  weirs:
    title: The weirs
    text: >
      The creek runs along the diagonal from the south-west corner to the north-east, and does not
      hinder anyone. Put one weir at the centre of the board. Put the west weir 21 cm from the west
      edge and 14 cm from the south, and the east weir 21 cm from the east edge and 14 cm from the
      north, measuring to their middles. Waders may stand on a weir.
    brief: One at the centre. The others 21 cm from a short edge and 14 cm from a long one, as mapped.
  reeds: {use: reeds}
  water: {title: The creek, timing: ahead, table: water}
  priority: {title: Order of deployment, timing: ahead, order: players}
  deploy:
    title: Deploy
    by: priority
    text: >
      In that order, take turns to place one wader wholly in your team's deployment zone. That is a
      triangle, 54 cm along the board's long edge and 36 cm along its short one: Upfen's is in the
      north-west corner and Shore's in the south-east.
    brief: One wader at a time, wholly in your team's triangle.

rules:
  basics: {use: basics}
  reeves: {use: reeves}
  holding:
    title: Holding a weir
    text: >
      A team holds a weir if it has more waders within 5 cm of it than the other team has. If the
      numbers are equal, nobody holds it.
    card: More waders within 5 cm than the other team.
  surfacing: {use: surfacing}
  run:
    title: The run
    phase: tide
    timing: triggered
    table: run
    text: Roll to see where the eels run in this round, and put the coin on that weir.
    card: Roll for the weir that gets the coin.
  first_turn: {use: first_turn}
  turns: {use: turns}
  count_the_catch:
    title: Count the catch
    phase: reckoning
    text: |
      Each team scores as follows, but **never more than 5 merit in a round**.

      * 1 merit for each weir that it is [[holding|holding]].
      * 2 more if one of those has the coin.
      * 1 for each enemy that it has [[ducked|ducked]] in this round.
    card: 1 for each weir held, 2 more for the coin, 1 for each enemy ducked. **At most 5.**
  dawn:
    title: Dawn
    section: ending
    text: The battle ends after the Reckoning of round 5, even if a team has nobody on the board.
    card: Stop after the Reckoning of round 5.

record:
  held:
    label: Weirs held
    per: [team, round]
    values: 0-3
    formerly: {upfen: catch.upfen_weirs, shore: catch.shore_weirs}
  ducks:
    label: Enemies ducked
    per: [team, round]
    values: 0-6
    formerly:
      upfen: [catch.upfen_ducks, catch.Ducked by Upfen]
      shore: [catch.shore_ducks, catch.Ducked by Shore]
  coin:
    label: Coin held by
    text: Leave it empty if nobody holds it.
    per: round
    choices: {upfen: Upfen, shore: Shore}
    formerly: {battle: [catch.coin, catch.Coin held by]}
  catch:
    label: Merit
    text: 1 for each weir held and each enemy ducked, and 2 for the coin. At most 5 a round.
    per: [team, round]
    formula: min(held + ducks + (2 if coin == team else 0), 5)

must:
  weirs: {holds: total(held) <= 3, text: There are only three weirs to hold.}

victory:
  text: Add up your team's five rounds. Partners have the same merit and the same result.
  points: sum(round, catch)
  results:
    - {if: lead >= 8, is: win, id: full_baskets, title: Full baskets}
    - {if: lead >= 3, is: win, title: A fair catch}
    - {if: lead >= -2, is: draw, title: Shared out, text: If the teams are within 2 merit}
    - {if: lead >= -7, is: loss, title: Thin soup}
    - {is: loss, title: No supper}

rewards:
  catch:
    text: Every hamlet, for each full 2 merit that its team scored.
    brief: Each full 2 merit
    worth: +1
    rate: +1
    gain: eels
    amount: round_down(points / 2)
  won:
    text: Each hamlet of the winning team.
    brief: You won
    gain: renown
    amount: 1
    if: result == win
  full_baskets:
    text: Each of them again, if it won by 8 or more.
    brief: You won by 8 or more
    gain: renown
    amount: 1
    if: result == full_baskets
