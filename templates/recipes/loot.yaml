# Pay whoever holds each of a rolled number of things, and let each player place one in their half.
title: Loot
players: 2
setup:
  edges: {title: Edges, timing: ahead, pick: edges}
  chests: {title: Chests, timing: ahead, roll: D3 + 2}
board:
  sizes:
    usual: {width: 30, depth: 22}
  zones:
    home: {label: Your half, shape: half, edge: own}
  pieces:
    camp: {per: player, size: 2, keep: {home: inside, edge: 3+}}
    chest: {count: chests, size: 1, spread: yes, keep: {camp: 6+, chest: 4+}}
things:
  chest: {label: Chest, count: chests}
record:
  holder: {label: Carried off by, per: chest, values: player}
  worth: {label: Worth, per: chest, timing: after, roll: 2D6 x 10}
rewards:
  sale: {text: Sell it, per: chest, gain: gold, amount: worth, if: holder == me}
