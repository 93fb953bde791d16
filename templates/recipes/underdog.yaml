# Players enter their ratings. The weaker one gets mercenaries, and each rolls for scouts.
title: Underdog
players: 2
setup:
  rating: {title: Rating, per: player, values: 500+, text: Write down your warband's rating.}
  mercenaries:
    timing: ahead
    per: player
    roll: min(round_down((highest(rating) - rating) / 100), 4)
    text: Take one mercenary for each full 100 that you are behind, and four at most.
  scouts: {timing: ahead, per: player, roll: D3, text: This many of your models can scout.}
rewards:
  daring: {text: Daring, gain: gold, amount: 10 x mercenaries}
