# Nobody goes Out of Action; Blue's whole starting crew escapes in round 2.
scenario: crucible
record: {round: 2}
players:
  - name: Red
    models:
      - {name: Ash, record: {starter: yes, end_phases: 2, on_board: yes}}
      - {name: Bolt, record: {starter: yes, end_phases: 2, on_board: yes}}
      - {name: Cinder, record: {starter: yes, end_phases: 2, on_board: yes}}
      - {name: Dagg, record: {arrived: yes, on_board: yes}}
  - name: Blue
    models:
      - {name: Kade, record: {starter: yes, end_phases: 1}}
      - {name: Lug, record: {starter: yes, end_phases: 1}}
      - {name: Mote, record: {starter: yes, end_phases: 1}}
      - {name: Nail, record: {arrived: yes, on_board: yes}}
