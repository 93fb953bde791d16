# The attacker shoots a Deadly Decoy and wins, but still loses Reputation.
scenario: transport
record: {cargo: deadly_decoy, fate: destroyed, destroyer: Attacker, attackers_wounded: 1}
players:
  - name: Attacker
    role: attacker
    record: {blast_wounds: 1}
    models:
      - {name: Ash, record: {played: yes}}
      - {name: Bolt, record: {played: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
  - name: Defender
    role: defender
    record: {blast_wounds: 2}
    models:
      - {name: Kade, record: {played: yes}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
