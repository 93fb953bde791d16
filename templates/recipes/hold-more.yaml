# Compare rivals within each round: 1 for holding any objective, and 2 more for holding the most.
title: Hold more
players: 2-4
round_limit: 4
record:
  held: {label: Objectives held, per: [player, round], values: 0-6}
victory:
  points: count(round, held > 0) + 2 x count(round, held > highest_rival(held))
  results:
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
