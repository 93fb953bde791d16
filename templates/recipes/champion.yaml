# Reward each warband's best model, and let a high roll choose its prize.
title: Champion
players: 2-4
tables:
  prizes:
    roll: D6
    rows:
      1-3: {id: purse, title: A purse, text: Gain 10 gold.}
      4-5: {id: blade, title: A fine blade, text: Your champion keeps it.}
      6: {choose: yes}
rules:
  prize: {section: rewards, timing: after, table: prizes, text: The winner rolls for a prize.}
record:
  kills: {label: Kills, per: model, values: 0+}
victory:
  points: highest(model, kills)
  results:
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
rewards:
  best: {text: Best in the warband, per: model, gain: xp, amount: 2, if: kills > 0 and kills == points}
