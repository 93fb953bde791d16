# Uneven sides: one defender against all the others, with ground that belongs to a role.
title: Attack and defend
players: 2-4
roles:
  defender: {label: Defender, count: 1}
  attacker: Attacker
setup:
  roles: {title: Roles, timing: ahead, pick: roles}
  edges: {title: Edges, timing: ahead, pick: edges}
board:
  sizes:
    usual: {width: 36}
  zones:
    camp: {label: The camp, shape: band, edge: defender, depth: 12}
    approach: {label: Attackers deploy, shape: band, edge: attacker, depth: 3}
record:
  burner: {label: Burned the camp, values: player}
victory:
  results:
    - {if: burner == me, is: win, text: You burned the camp.}
    - {if: role == defender and burner == nobody, is: win, text: Your camp still stands.}
    - {is: loss}
