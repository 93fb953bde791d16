# Killer Shrike's own versions of these Weapon Traits, which differ from the rulebook's.
terms:
  area:
    kind: trait
    title: Area
    text: >
      Put a counter where the attack lands. The area extends 2.5" from its centre in every
      direction, up and down included; a 5" Blast marker shows its width. A fighter is hit
      automatically if they are inside when the attack is made, if they start and end an activation
      inside, or if they pass through. In each End Phase, roll a D6: the area lingers on a 4–6, and
      on a 1–3 the counter is removed.
    card: >
      It reaches 2.5" all round its counter, and hits anyone who is inside at first, passes through,
      or starts and ends an activation inside.

  demolition:
    kind: trait
    title: Demolition
    text: Reroll failed wound rolls, once, against objects and unliving targets such as robots.
    card: Reroll failed wound rolls against objects and unliving targets.

  gas:
    kind: trait
    title: Gas
    text: >
      A fighter who is hit is not Pinned, and there is no wound roll. Instead, roll a D6. If it is
      higher than their modified Toughness, make an Injury roll, however many Wounds they have. No
      save of any kind is allowed. Objects, vehicles, robots and other unliving targets are immune.
    card: >
      A fighter who is hit rolls a D6, and takes an Injury roll if it beats their modified
      Toughness. There is no Pinning and no save. Unliving targets are immune.
