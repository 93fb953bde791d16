# The awkward ways to draw, to roll for each player, to take sides and to score by round.
title: Dealt
players: 3-4
round_limit: 3
roles: {judge: {label: Judge, count: 1}, thief: Thief, guard: Guard}
teams: {red: Red, blue: Blue}
decks:
  loot:
    cards:
      gem: {title: "<b>Gem</b>", text: It shines.}
      coin: {text: It clinks., copies: 9}
      dust: {text: Nothing., copies: 12}
      constructor: A name that JavaScript has too.
  ploys:
    per: player
    cards: {feint: Step back., rush: {text: Step up., copies: 6}, hide: Lie low., wait: Wait.}
  winds: {house: The winds are ours., cards: {gale: Strong., calm: Weak.}}
things:
  door: {label: Door, count: players + 1}
tables:
  gift:
    roll: D6
    rows:
      1-2: {id: sword, title: Sword, let: {edge: D3}, text: "+$edge to hit."}
      3-4: {id: map, title: Map, then: place}
      5: A song.
      6: {choose: yes}
  place: {roll: D3, rows: {1: {id: hill, title: Hill}, 2: {id: cave, title: Cave}, 3: {choose: yes}}}
  sky:
    roll: D4
    rows: {1-2: {id: sun, title: Sun, let: {rays: D6}}, 3: Grey., 4: {choose: yes}}
setup:
  roles: {timing: ahead, pick: roles}
  teams: {timing: ahead, pick: teams}
  corners: {timing: ahead, pick: corners, per: team, among: [north_west, north_east, south_east]}
  edges: {pick: edges, among: [north, east, south], if: players == 3}
  sky: {timing: ahead, table: sky}
  wind: {timing: ahead, deck: winds}
  first: {timing: ahead, deck: loot, draw: 2, keep: 1}
  shares: {timing: ahead, per: player, deck: loot, draw: 2}
  ploy: {per: player, deck: ploys, draw: "2 if has(shares, coin) else 1"}
  traps: {timing: ahead, deck: door, draw: 2}
  gift: {timing: ahead, per: player, table: gift}
  luck: {timing: ahead, per: player, roll: D2}
  brave: {timing: ahead, per: player, test: {roll: D4, pass: luck + 1 or more}}
  storm: {test: {roll: D6, pass: 3-4}}
  toll: {values: 1-20}
  rating: {per: player, values: 500+}
  help: {timing: ahead, per: player, roll: round_down((highest(rating) - rating) / 100)}
  stance: {per: player, choices: {bold: Bold, wary: Wary}}
  stash: {timing: secret, per: player, deck: loot}
  trick: {timing: secret, per: player, deck: ploys, draw: 2, keep: 1}
  spare: {deck: loot}
  nerve: {timing: secret, per: player, test: {roll: D6, pass: 4+}}
  bid: {timing: secret, per: player, values: 0-5}
rules:
  search: {timing: triggered, deck: loot, text: Draw when you search.}
  scheme: {rounds: 2+, timing: secret, deck: ploys, text: Draw a ploy.}
  dusk: {section: ending, rounds: 2+, test: {roll: D6, pass: round or less}, text: It ends.}
  rally: {rounds: 1+, test: {roll: D6 + held, pass: 5+}, text: Test to rally.}
record:
  held: {label: Doors held, per: [team, round], values: 0-3}
  lost: {label: Lost, per: [player, round], rounds: 2+, values: 0-9}
  plan: {label: Plan, per: [player, round], rounds: 3, timing: secret, values: yes/no}
  king: {label: King, per: round, values: player}
  tithe: {label: Tithe, per: round, rounds: 2, roll: D3}
  open: {label: Open, per: [door, round], rounds: 1-2, values: yes/no, unique: yes}
  ahead: {label: Ahead, per: [team, round], formula: held > highest_rival(held)}
  flags: {label: Flags, per: team, values: 0-9}
  opener: {label: Opened by, per: door, values: player}
must:
  three: {holds: total(held) <= 3, text: There are only three to hold.}
  few: {holds: lost <= 5 + round, text: That is too many.}
victory:
  points: count(round, ahead) + 2 x last(held) + team_total(flags) + total(flags)
  results:
    - {if: lead >= 3, is: win, id: rout, title: Rout}
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
rewards:
  rout: {text: Rout, gain: gold, amount: 5 + 2 x (result == rout)}
  crown: {text: Crown, per: round, gain: gold, amount: round + tithe, if: king == me}
  trapped: {text: Trapped, per: door, gain: gold, amount: -1, if: "opener == me and has(traps, door)"}
  flags: {text: Flags, per: team, gain: gold, amount: flags}
  stash: {text: Stash, gain: gold, amount: "3 x has(stash, coin) + has(first, dust)"}
  trick: {text: Trick, gain: xp, amount: 1, if: "has(trick, rush) and nerve"}
  helped: {text: Helped, gain: xp, amount: help + bid + brave, if: stance == bold}
  sword: {text: Sword, gain: xp, amount: edge + luck, if: gift == sword}
  losses: {text: Losses, gain: xp, amount: "highest(round, lost) + count(round, plan)"}
  shut: {text: Shut doors, gain: xp, amount: "sum(door, count(round, open))"}
