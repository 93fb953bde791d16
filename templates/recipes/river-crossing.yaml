# Lines, a turned rectangle, named edges, corners for each player, and mixed units.
title: River crossing
players: 2
setup:
  corners: {title: Corners, timing: ahead, pick: corners, among: [north_west, south_east]}
board:
  sizes:
    usual: {width: 3'}
  edges: {north: Upstream, south: Downstream}
  zones:
    river: {shape: line, from: south_west, to: north_east, width: 4}
    bridge: {shape: rectangle, width: 9, depth: 3, rotate: 45}
    start: {label: You deploy, shape: arc, corner: own, radius: 1 ft}
  pieces:
    ford: {size: 50mm, at: [{west: 10, south: 10}, {east: 10, north: 10}]}
