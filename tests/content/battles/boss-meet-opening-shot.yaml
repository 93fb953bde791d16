# Green's boss comes alone and falls to Blue's opening shot.
scenario: boss-meet
record: {round: 1}
players:
  - name: Red
    opponents:
      - {name: Blue, record: {first_meeting: yes}}
    models:
      - {name: Ash, record: {starter: yes, end_phases: 1, on_board: yes, leader: yes}}
      - {name: Bolt, record: {starter: yes, end_phases: 1, on_board: yes}}
      - {name: Cinder, record: {starter: yes, end_phases: 1, on_board: yes}}
  - name: Blue
    record: {takedowns: 1}
    opponents:
      - {name: Red, record: {first_meeting: yes}}
    models:
      - {name: Kade, record: {starter: yes, end_phases: 1, on_board: yes, leader: yes, usual_xp: 2}}
      - {name: Lug, record: {starter: yes, end_phases: 1, on_board: yes}}
  - name: Green
    models:
      - {name: Umber, record: {starter: yes, end_phases: 0, fell: yes, leader: yes}}
