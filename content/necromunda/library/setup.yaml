# What to bring, and the setup steps that several scenarios share.
props:
  tiles:
    label: Tiles
    count: players x players
    if: battlefield != sector_mechanicus
    when: Zone Mortalis
  terrain:
    label: Structures, walkways and scatter terrain
    if: battlefield != zone_mortalis
    when: Sector Mechanicus
  cards: Fighter cards and Tactics Cards for each gang

tables:
  battlefield:
    title: If you cannot agree
    roll: D6
    rows:
      1-3: {id: zone_mortalis, title: Zone Mortalis}
      4-6: {id: sector_mechanicus, title: Sector Mechanicus}

setup:
  battlefield:
    stage: The battlefield
    title: Battlefield
    text: Agree on Zone Mortalis, Sector Mechanicus or a hybrid of the two.
    brief: Agree on a type.
    table: battlefield

  priority:
    title: Priority
    timing: ahead
    order: players
    text: Roll for the priority order before any terrain is placed.
    brief: Use this order to set up the board.

  lay_tiles:
    title: Lay the tiles
    if: battlefield == zone_mortalis
    when: Zone Mortalis
    by: priority
    text: |
      The player with priority chooses the first tile and lays it. Then take turns in priority order
      until the board has all its tiles. On your turn, do one of these:

      - Lay a new tile squarely against one already down, edge to edge and corner to corner.
      - Swap two tiles.
      - Turn a tile, or flip it over.
    brief: >
      Take turns to lay a tile squarely against another, swap two, or turn or flip one, until all
      are down.

  crews:
    stage: Crews and Tactics
    title: Crews
    text: >
      Choose Crews by the All Eligible Fighters method. Work out each Crew Rating from every
      eligible fighter, and compare the ratings to see who is an Underdog. With three or four gangs,
      each compares its rating with the average of its opponents', and there is no limit on how
      many are Underdogs.
    brief: Use All Eligible Fighters, and compare Crew Ratings.

  underdogs:
    title: Underdogs
    text: An Underdog takes any one Underdog Option.
    brief: Each Underdog takes one Underdog Option.
    rulings:
      options:
        text: >
          An Underdog's fighters cost less in total than its opponents' do on average. The options
          are your group's own; if it has none, play without.
        card: >
          An Underdog's fighters cost less in total than its opponents' do on average. Use your
          group's own options, if any.
        house: The Underdog rules are not part of the scenario's text.

  recovery:
    title: Clear Recovery
    text: >
      Fighters who are missing this battle because they are in Recovery now come out of it: untick
      the box on your roster. They may take Post-Battle Actions after this battle, and may fight in
      the next.
    brief: Fighters in Recovery miss this battle. Untick their boxes now.

  edges:
    stage: Deployment
    title: Edges
    pick: edges
    by: priority
    lowest_first: yes
    text: >
      The player lowest in priority picks any board edge as their own. With two gangs, the opponent
      takes the facing edge. With more, the others each pick a free edge, from lowest priority to
      highest.
    brief: Lowest priority picks first. If only two play, they face each other.
