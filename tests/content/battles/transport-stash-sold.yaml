# The defender still controls Stash Stuff at the end, and sells it.
scenario: transport
record: {cargo: stash_stuff, fate: controlled, holder: Defender, stash_value: 85}
players:
  - name: Attacker
    role: attacker
    models:
      - {name: Ash, record: {played: yes, usual_xp: 1}}
      - {name: Bolt, record: {played: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
  - name: Defender
    role: defender
    models:
      - {name: Kade, record: {played: yes, usual_xp: 2}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
      - {name: Quill, record: {played: yes}}
