scenario: looting
things:
  casket:
    - {claimed_by: Ash Widows, opened: yes}
    - {claimed_by: Ash Widows}
    - {wounds_lost: 2}
players:
  - name: Ash Widows
    opponents:
      - {name: Gutter Kings, record: {first_meeting: reputation, meeting_roll: 2}}
    models:
      - {name: Mags, record: {leader: yes, played: yes, on_board: yes}}
      - {name: Tick, record: {played: yes, looted: 2}}
  - name: Gutter Kings
    models:
      - {name: Brick, record: {played: yes, usual_xp: 1, first_blood: yes}}
