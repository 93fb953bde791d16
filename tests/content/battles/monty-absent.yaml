# Red holds all three containers, and there is no Monty.
scenario: monty
things:
  container:
    - {controller: Red}
    - {controller: Red}
    - {controller: Red}
players:
  - name: Red
    record: {three_others: 200}
    models:
      - {name: Ash, record: {played: yes, leader: yes, usual_xp: 3}}
      - {name: Bolt, record: {played: yes, usual_xp: 1, first_blood: yes}}
      - {name: Cinder, record: {played: yes, controlling: yes}}
      - {name: Dagg, record: {played: yes, controlling: yes}}
      - {name: Ember, record: {played: yes, controlling: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
      - {name: Hex, record: {played: yes}}
      - {name: Ire, record: {played: yes}}
  - name: Blue
    models:
      - {name: Kade, record: {played: yes, usual_xp: 1}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
  - name: Green
    models:
      - {name: Umber, record: {played: yes}}
      - {name: Vex, record: {played: yes}}
      - {name: Wick, record: {played: yes}}
      - {name: Yarl, record: {played: yes}}
      - {name: Zed, record: {played: yes}}
