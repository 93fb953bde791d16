# Each player is dealt two cards and keeps one, unseen. One card is worth more.
title: Secret missions
players: 2-3
decks:
  missions:
    cards:
      assassin: Take out an enemy leader. This is worth 5 points; the others are worth 3.
      breakthrough: End with two models on an enemy's edge.
      survivor: {text: Lose fewer than half of your models., copies: 2}
      summit: {text: End with a model on the highest ground., copies: 2}
setup:
  mission: {title: Missions, timing: secret, per: player, deck: missions, draw: 2, keep: 1}
record:
  done: {label: Mission done, per: player, values: yes/no}
victory:
  points: (5 if has(mission, assassin) else 3) if done else 0
  results:
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
