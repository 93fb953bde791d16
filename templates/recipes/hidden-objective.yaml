# A referee knows which two of five crates are real. The players' sheets do not.
title: Hidden objective
players: 2
things:
  crate: {label: Crate, count: 5}
setup:
  real: {title: The real crates, for: referee, timing: ahead, deck: crate, draw: 2}
rules:
  opening: When a model opens a crate, the referee says whether it is real.
  guard: {for: referee, text: The third crate to be opened holds a guard dog.}
record:
  found: {label: Real crates found, per: player, values: 0-2}
must:
  two: {holds: total(found) <= 2, text: Only two crates are real.}
victory:
  points: found
  results:
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
