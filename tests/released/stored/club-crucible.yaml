title: The Crucible (club rules)
extends: crucible
replace:
  tables.reinforcements:
    title: Reinforcements table
    house: Our club's table.
    roll: D6 + round
    rows:
      5 or less: 1 fighter.
      6+: 2 fighters.
