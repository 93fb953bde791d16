# Grade the result by the lead, and reward one grade by its id.
title: Victory bands
players: 2
record:
  kills: {label: Enemies taken out, per: player, values: 0+}
victory:
  points: kills
  results:
    - {if: lead >= 5, is: win, id: crushing, title: Crushing victory}
    - {if: lead >= 2, is: win, title: Narrow victory}
    - {if: lead >= -1, is: draw}
    - {is: loss}
rewards:
  spoils: {text: Spoils, gain: gold, amount: 20, if: result == win}
  plunder: {text: Plunder, gain: gold, amount: 30, if: result == crushing}
