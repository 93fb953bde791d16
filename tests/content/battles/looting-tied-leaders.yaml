# No casket is left by round 3, so no Command Group arrives. Red and Blue tie.
scenario: looting
setup: {caskets: 5}
record: {round: 3}
things:
  casket:
    - {claimed_by: Red, opened: yes}
    - {claimed_by: Red, opened: yes}
    - {claimed_by: Blue, opened: yes}
    - {claimed_by: Blue}
    - {wounds_lost: 2}
players:
  - name: Red
    models:
      - {name: Ash, record: {played: yes, on_board: yes, looted: 1}}
      - {name: Bolt, record: {played: yes, on_board: yes, looted: 1}}
      - {name: Cinder, record: {played: yes, on_board: yes}}
      - {name: Dagg, record: {played: yes, on_board: yes}}
      - {name: Ember, record: {leader: yes}}
  - name: Blue
    models:
      - {name: Kade, record: {played: yes, on_board: yes, looted: 1}}
      - {name: Lug, record: {played: yes, on_board: yes, usual_xp: 1, first_blood: yes}}
      - {name: Mote, record: {played: yes, on_board: yes}}
      - {name: Nail, record: {played: yes, on_board: yes}}
      - {name: Ox, record: {played: yes, looted: 1}}
      - {name: Pike, record: {leader: yes}}
  - name: Green
    models:
      - {name: Umber, record: {played: yes, on_board: yes}}
      - {name: Vex, record: {played: yes, on_board: yes}}
      - {name: Wick, record: {played: yes}}
      - {name: Yarl, record: {leader: yes}}
