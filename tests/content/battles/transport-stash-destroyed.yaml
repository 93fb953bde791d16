# The attacker destroys Stash Stuff and wins, but nobody gets the items.
scenario: transport
record: {cargo: stash_stuff, fate: destroyed, destroyer: Attacker, stash_value: 40}
players:
  - name: Attacker
    role: attacker
    models:
      - {name: Ash, record: {played: yes}}
      - {name: Bolt, record: {played: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
  - name: Defender
    role: defender
    models:
      - {name: Kade, record: {played: yes}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
