# There is no Monty, and Red and Blue tie with one Vault each.
scenario: three-door-monty
things:
  vault:
    - {opened: yes, controller: Red}
    - {opened: yes, controller: Blue}
players:
  - name: Red
    record: {one_other: 20}
    models:
      - {name: Ash, record: {played: yes, leader: yes}}
      - {name: Bolt, record: {played: yes, usual_xp: 1, first_blood: yes}}
      - {name: Cinder, record: {played: yes, controlling: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
  - name: Blue
    record: {one_other: 60}
    models:
      - {name: Kade, record: {played: yes, controlling: yes}}
      - {name: Lug, record: {played: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
  - name: Green
    record: {bottled: yes}
    models:
      - {name: Umber, record: {played: yes}}
      - {name: Vex, record: {played: yes}}
      - {name: Wick, record: {played: yes}}
      - {name: Yarl, record: {played: yes}}
