# The Arbitrator's force contests both containers, so the Monty goes unclaimed.
scenario: hostile-monty
things:
  container:
    - {controller: nobody}
    - {monty: yes}
players:
  - name: Red
    models:
      - {name: Ash, record: {played: yes, leader: yes}}
      - {name: Bolt, record: {played: yes, hostile_gangers: 3, first_blood: yes}}
      - {name: Cinder, record: {played: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
  - name: Blue
    models:
      - {name: Kade, record: {played: yes, hostile_champions: 2}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
