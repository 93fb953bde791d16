# Red beats the Arbitrator's force to both containers, and Blue bottles out.
scenario: hostile-monty
record: {gang_ratings: 2150}
things:
  container:
    - {controller: Red, monty: yes}
    - {controller: Red}
players:
  - name: Red
    record: {budget: 300, one_other: 20}
    opponents:
      - {name: Blue, record: {first_meeting: reputation, meeting_roll: 3}}
    models:
      - {name: Ash, record: {played: yes, leader: yes, hostile_leaders: 1}}
      - {name: Bolt, record: {played: yes, hostile_gangers: 2, first_blood: yes}}
      - {name: Cinder, record: {played: yes, controlling: yes}}
      - {name: Dagg, record: {played: yes, controlling: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
      - {name: Hex, record: {played: yes}}
  - name: Blue
    record: {bottled: yes}
    opponents:
      - {name: Red, record: {first_meeting: xp, meeting_roll: 2}}
    models:
      - {name: Kade, record: {played: yes, hostile_champions: 1}}
      - {name: Lug, record: {played: yes, usual_xp: 1}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
      - {name: Quill, record: {played: yes}}
