# Seven rounds, so survival XP is capped. A tie for most VP is a draw for all.
scenario: crucible
record: {round: 7}
players:
  - name: Red
    record: {takedowns: 2}
    models:
      - {name: Ash, record: {starter: yes, end_phases: 7, on_board: yes, usual_xp: 2}}
      - {name: Bolt, record: {starter: yes, end_phases: 7, on_board: yes}}
      - {name: Cinder, record: {starter: yes, end_phases: 3, fell: yes}}
      - {name: Dagg, record: {arrived: yes}}
      - {name: Ember, record: {arrived: yes}}
      - {name: Flint, record: {arrived: yes}}
      - {name: Grit, record: {arrived: yes}}
  - name: Blue
    record: {takedowns: 2}
    models:
      - {name: Kade, record: {starter: yes, end_phases: 7, on_board: yes, usual_xp: 1}}
      - {name: Lug, record: {starter: yes, end_phases: 7, on_board: yes, usual_xp: 1}}
      - {name: Mote, record: {starter: yes, end_phases: 7, on_board: yes}}
      - {name: Nail, record: {arrived: yes}}
      - {name: Ox, record: {arrived: yes}}
      - {name: Pike, record: {arrived: yes}}
      - {name: Quill, record: {arrived: yes}}
      - {name: Rook, record: {arrived: yes}}
  - name: Green
    models:
      - {name: Umber, record: {starter: yes, end_phases: 1, fell: yes}}
      - {name: Vex, record: {starter: yes, end_phases: 4, fell: yes}}
      - {name: Wick, record: {starter: yes, end_phases: 6, fell: yes}}
      - {name: Yarl, record: {arrived: yes}}
      - {name: Zed, record: {arrived: yes}}
      - {name: Brack, record: {arrived: yes}}
      - {name: Crow, record: {arrived: yes}}
