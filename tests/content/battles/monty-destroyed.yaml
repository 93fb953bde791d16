# The Monty turns out to be the destroyed container. Red's Leader never arrives.
scenario: monty
things:
  container:
    - {controller: Red}
    - {controller: Red}
    - {controller: Blue}
    - {wounds_lost: 3, monty: yes}
players:
  - name: Red
    record: {two_others: 105}
    models:
      - {name: Ash, record: {played: yes, usual_xp: 3}}
      - {name: Bolt, record: {played: yes, controlling: yes}}
      - {name: Cinder, record: {played: yes, controlling: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
      - {name: Hex, record: {played: yes}}
      - {name: Ire, record: {leader: yes}}
  - name: Blue
    record: {one_other: 60}
    models:
      - {name: Kade, record: {played: yes, usual_xp: 2, first_blood: yes}}
      - {name: Lug, record: {played: yes, controlling: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
  - name: Green
    record: {bottled: yes}
    models:
      - {name: Umber, record: {played: yes}}
      - {name: Vex, record: {played: yes}}
      - {name: Wick, record: {played: yes}}
      - {name: Yarl, record: {played: yes}}
      - {name: Zed, record: {played: yes}}
  - name: Gold
    models:
      - {name: Dross, record: {played: yes, usual_xp: 1}}
      - {name: Etch, record: {played: yes}}
      - {name: Fume, record: {played: yes}}
      - {name: Gash, record: {played: yes}}
