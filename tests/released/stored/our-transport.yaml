title: The Transport, our way
extends: transport
replace:
  setup.deploy.rulings.no_room.text: Defenders for whom there is no room arrive in round 2.
remove: [rules.reveal.rulings.boxed]
add:
  rules.darkness:
    text: In round 1, nothing can be seen beyond 12".
    card: Round 1, nothing is seen beyond 12".
    house: Our club plays it at night.
