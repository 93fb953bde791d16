# Rules of the battle that several scenarios share.
rules:
  escape:
    title: Escaping
    side: front
    text: >
      A fighter who moves off any board edge, willingly or not, has escaped. So has a Broken fighter
      whose random move is long enough to cross an edge. They are unhurt and can fight in the next
      battle, but count as Out of Action for any Bottle Tests.
    card: >
      A fighter who crosses any edge, willingly or not, escapes unhurt. So does a Broken fighter
      whose random move would cross one.

  no_bottle_tests:
    title: No Bottle Tests
    side: front
    text: No gang takes Bottle Tests in this battle.
    card: Nobody takes them.

  campaign:
    title: Campaign play
    section: rewards
    text: >
      Rewards are given only in a campaign. When you have taken them, go on to the Post-Battle
      Sequence.
