# Red opens two caskets and carries one off; Blue holds the fourth.
scenario: looting
setup: {caskets: 4}
record: {round: 6}
things:
  casket:
    - {claimed_by: Red, opened: yes}
    - {claimed_by: Red, opened: yes, trapped: yes}
    - {claimed_by: Red}
    - {claimed_by: Blue}
players:
  - name: Red
    opponents:
      - {name: Blue, record: {first_meeting: reputation, meeting_roll: 2}}
    models:
      - {name: Ash, record: {played: yes, leader: yes, on_board: yes, usual_xp: 2}}
      - {name: Bolt, record: {played: yes, on_board: yes, looted: 2}}
      - {name: Cinder, record: {played: yes, on_board: yes, usual_xp: 1, first_blood: yes}}
      - {name: Dagg, record: {played: yes, on_board: yes}}
      - {name: Ember, record: {played: yes, on_board: yes}}
      - {name: Flint, record: {played: yes, looted: 1}}
      - {name: Grit, record: {played: yes}}
      - {name: Hex, record: {played: yes}}
  - name: Blue
    opponents:
      - {name: Red, record: {first_meeting: xp, meeting_roll: 3}}
    models:
      - {name: Kade, record: {played: yes, leader: yes, usual_xp: 2}}
      - {name: Lug, record: {played: yes, on_board: yes, holding: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
      - {name: Quill, record: {played: yes}}
