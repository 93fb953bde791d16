# Two rounds of talks, then three of fighting.
scenario: boss-meet
record: {round: 3, talks: 2}
players:
  - name: Red
    record: {takedowns: 3}
    models:
      - {name: Ash, record: {starter: yes, end_phases: 3, on_board: yes, leader: yes, usual_xp: 3}}
      - {name: Bolt, record: {starter: yes, end_phases: 1, fell: yes, usual_xp: 1}}
      - {name: Cinder, record: {arrived: yes}}
      - {name: Dagg, record: {arrived: yes}}
  - name: Blue
    record: {takedowns: 1}
    models:
      - {name: Kade, record: {starter: yes, end_phases: 0, fell: yes}}
      - {name: Lug, record: {starter: yes, end_phases: 1, fell: yes}}
      - {name: Mote, record: {starter: yes, end_phases: 2, fell: yes, usual_xp: 2}}
      - {name: Nail, record: {arrived: yes}}
      - {name: Ox, record: {arrived: yes}}
