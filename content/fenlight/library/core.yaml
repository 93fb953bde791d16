# The whole of the game's rules. Every scenario prints them, so no rulebook is needed.
props:
  dice: {label: Six-sided dice, count: 2}
  tape: {label: Tape measure in centimetres, count: 1}
  reeds: {label: "Reed beds, about 10 cm across", count: 4}

setup:
  reeds:
    title: Reed beds
    text: >
      Roll off, then take turns to place the four reed beds, each at least 10 cm from the others and
      from every marker. The rest of the board is open mud.
    brief: Roll off, then take turns to place four, 10 cm or more from each other and from every marker.

rules:
  basics:
    title: Measuring
    text: >
      Measure between the nearest edges of bases and markers, whenever you like. A wader can see in
      every direction, and past everything except a reed bed that neither wader is in. To roll off,
      each player rolls a D6 and the highest wins; roll again for ties.
  reeves:
    title: Reeves
    text: >
      One wader of each hamlet is its **Reeve**, who adds 1 to their roll in every [[shove]], whether
      shoving or shoved. All other waders are alike.
    card: A Reeve adds 1 in every Shove, whether shoving or shoved.
  surfacing:
    title: Surfacing
    phase: tide
    rounds: 2+
    text: >
      Starting with whoever went first in the last round, put each of your [[ducked]] waders back
      anywhere in your deployment zone, not touching an enemy.
    card: Ducked waders return to their deployment zone.
  first_turn:
    title: Who goes first
    phase: tide
    timing: triggered
    text: Roll off. The winner takes the first turn of the round.
    card: Roll off for the first turn.
  turns:
    title: Taking turns
    phase: turns
    text: >
      Going clockwise, each player picks one of their waders that has not acted in this round and
      takes two actions with it: [[wade]], [[shove]], [[sling]] or any that the scenario adds. They
      may be the same action. Skip a player who has no wader left to pick, and go on until all have
      acted.
    card: Clockwise, one wader each, two actions, until all have acted.

terms:
  wade:
    kind: action
    text: >
      Move up to 12 cm by any path, or up to 8 cm if any of it is in a reed bed. You cannot move
      through a wader or off the board, and must stop on touching an enemy. You may walk away from one.
    card: Move 12 cm, or 8 cm through reeds. Stop on touching an enemy.
  shove:
    kind: action
    text: >
      Pick an enemy that you touch. Both players roll a D6, and each adds 1 for every other friend
      who touches the opposing wader. If you score higher, push the enemy 5 cm straight away from you,
      stopping short at a wader or the board's edge. If you win by 3 or more, they are [[ducked]]
      instead. Otherwise nothing happens.
    card: D6 each, +1 for each other friend touching the foe. Win to push 5 cm; win by 3 to duck.
  sling:
    kind: action
    text: >
      Once a turn, and only if you touch no enemy, pick an enemy that you can see within 25 cm and
      roll a D6, less 1 if they are in a reed bed. On a 4 or 5, push them 5 cm as for a [[shove]]. On
      a 6, they are [[ducked]].
    card: Once a turn, if touching no enemy. 25 cm, D6, -1 into reeds. 4–5 pushes 5 cm; 6 ducks.
  ducked:
    kind: state
    text: >
      The wader goes under, unhurt but furious. Leave anything that they carry where they stood, and
      take them off the board until the next Tide Phase. If they have not yet acted in this round,
      they lose the chance.
    card: Drop what you carry, and leave the board until the next Tide Phase.
