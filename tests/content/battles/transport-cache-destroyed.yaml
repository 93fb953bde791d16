# The attacker destroys a Credits Cache, so no credits are rolled.
scenario: transport
record: {cargo: credits_cache, fate: destroyed, destroyer: Attacker}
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
      - {name: Kade, record: {played: yes, usual_xp: 1}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
