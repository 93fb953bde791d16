# Score objectives in every round, with a cap, and a bonus for those held at the end.
title: Hold objectives
players: 2
round_limit: 5
rules:
  holding: You hold an objective if you have more models within 3" of it than your rival has.
record:
  held: {label: Objectives held, per: [player, round], rounds: 2+, values: 0-4}
must:
  four: {holds: total(held) <= 4, text: There are only four objectives.}
victory:
  points: sum(round, min(held, 3)) + 2 x last(held)
  results:
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
