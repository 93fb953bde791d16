# The attacker carries a Deadly Decoy off unopened.
scenario: transport
record: {cargo: deadly_decoy, fate: carried_off, holder: Attacker}
players:
  - name: Attacker
    role: attacker
    opponents:
      - {name: Defender, record: {first_meeting: xp, meeting_roll: 1}}
    models:
      - {name: Ash, record: {played: yes, carried: yes}}
      - {name: Bolt, record: {played: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
  - name: Defender
    role: defender
    opponents:
      - {name: Attacker, record: {first_meeting: reputation, meeting_roll: 1}}
    models:
      - {name: Kade, record: {played: yes}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
