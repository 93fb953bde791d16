# Each gang holds a container, and the one that Red holds is the Monty.
scenario: monty
things:
  container:
    - {controller: Red, monty: yes}
    - {controller: Blue}
players:
  - name: Red
    record: {budget: 200}
    models:
      - {name: Ash, record: {played: yes, leader: yes, usual_xp: 2}}
      - {name: Bolt, record: {played: yes, controlling: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
  - name: Blue
    record: {one_other: 30}
    models:
      - {name: Kade, record: {played: yes, leader: yes}}
      - {name: Lug, record: {played: yes, usual_xp: 1, first_blood: yes}}
      - {name: Mote, record: {played: yes, controlling: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
