# The defender carries a Credits Cache out through the exit zone.
scenario: transport
record: {cargo: credits_cache, fate: carried_off, holder: Defender, cache: 125}
players:
  - name: Attacker
    role: attacker
    models:
      - {name: Ash, record: {played: yes, usual_xp: 2}}
      - {name: Bolt, record: {played: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
  - name: Defender
    role: defender
    models:
      - {name: Kade, record: {played: yes, usual_xp: 1}}
      - {name: Lug, record: {played: yes, exited: yes, carried: yes}}
      - {name: Mote, record: {played: yes, exited: yes}}
      - {name: Nail, record: {played: yes, exited: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
      - {name: Quill, record: {played: yes}}
      - {name: Rook, record: {played: yes}}
