# Two teams, each with one long edge and one score.
title: Doubles
players: 2 or 4
teams: {red: Red, blue: Blue}
setup:
  teams: {title: Teams, timing: ahead, pick: teams}
  edges: {title: Edges, timing: ahead, pick: edges, per: team, among: long}
board:
  sizes:
    usual: {width: 6', depth: 4'}
  zones:
    home: {label: Your team deploys, shape: band, edge: own, depth: 12}
  pieces:
    flag: {per: team, size: 40mm, keep: {home: inside}}
record:
  flags: {label: Flags taken, per: team, values: 0+}
victory:
  points: flags
  results:
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
