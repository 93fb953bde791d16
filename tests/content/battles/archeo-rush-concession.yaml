# Red and Blue tie, and Green is scored on its VP after conceding.
scenario: archeo-rush
setup: {form: box, spice: containers}
record: {round: 6, holder: Red}
players:
  - name: Red
    record: {earned: 4}
    models:
      - {name: Ash, record: {played: yes, leader: yes, usual_xp: 3}}
      - {name: Bolt, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Cinder, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Dagg, record: {played: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
      - {name: Hex, record: {played: yes}}
      - {name: Ire, record: {played: yes}}
      - {name: Jolt, record: {played: yes}}
  - name: Blue
    record: {earned: 4}
    models:
      - {name: Kade, record: {played: yes, leader: yes, usual_xp: 3}}
      - {name: Lug, record: {played: yes, scout: yes, on_board: yes, usual_xp: 1, first_blood: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
      - {name: Quill, record: {played: yes}}
      - {name: Rook, record: {played: yes}}
      - {name: Slag, record: {played: yes}}
  - name: Green
    record: {earned: 3, conceded: yes, concession: 2, underdog: yes}
    models:
      - {name: Umber, record: {played: yes, leader: yes, usual_xp: 2}}
      - {name: Vex, record: {played: yes, scout: yes}}
      - {name: Wick, record: {played: yes}}
      - {name: Yarl, record: {played: yes}}
      - {name: Zed, record: {played: yes}}
      - {name: Brack, record: {played: yes}}
      - {name: Crow, record: {played: yes}}
