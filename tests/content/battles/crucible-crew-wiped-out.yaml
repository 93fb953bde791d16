# Red takes out Blue's whole starting crew. Red's Leader never arrives.
scenario: crucible
record: {round: 4}
players:
  - name: Red
    record: {takedowns: 3}
    opponents:
      - {name: Blue, record: {first_meeting: yes}}
    models:
      - {name: Ash, record: {leader: yes}}
      - {name: Bolt, record: {starter: yes, end_phases: 4, on_board: yes, usual_xp: 2}}
      - {name: Cinder, record: {starter: yes, end_phases: 4, on_board: yes, usual_xp: 1}}
      - {name: Dagg, record: {starter: yes, end_phases: 1, fell: yes}}
      - {name: Ember, record: {arrived: yes, on_board: yes}}
      - {name: Flint, record: {arrived: yes}}
      - {name: Grit, record: {arrived: yes}}
  - name: Blue
    record: {takedowns: 1}
    opponents:
      - {name: Red, record: {first_meeting: yes}}
    models:
      - {name: Kade, record: {starter: yes, end_phases: 0, fell: yes}}
      - {name: Lug, record: {starter: yes, end_phases: 2, fell: yes}}
      - {name: Mote, record: {starter: yes, end_phases: 3, fell: yes, usual_xp: 1}}
      - {name: Nail, record: {arrived: yes, on_board: yes}}
      - {name: Ox, record: {arrived: yes}}
