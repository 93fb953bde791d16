# An attacker opens a Deadly Decoy. Two attackers and one defender are wounded.
scenario: transport
record: {cargo: deadly_decoy, fate: destroyed, attackers_wounded: 2}
players:
  - name: Attacker
    role: attacker
    record: {blast_wounds: 3}
    models:
      - {name: Ash, record: {played: yes, opened: yes}}
      - {name: Bolt, record: {played: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
  - name: Defender
    role: defender
    record: {blast_wounds: 1}
    models:
      - {name: Kade, record: {played: yes, usual_xp: 2}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
