# A trap destroys the Archeotech in round 2, too soon for taking part to earn XP.
scenario: archeo-rush
record: {round: 2}
players:
  - name: Red
    record: {earned: 0}
    models:
      - {name: Ash, record: {played: yes, scout: yes, on_board: yes, usual_xp: 1, first_blood: yes}}
      - {name: Bolt, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Cinder, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Dagg, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Ember, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Flint, record: {leader: yes}}
  - name: Blue
    record: {earned: 0, underdog: yes}
    models:
      - {name: Kade, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Lug, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Mote, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Nail, record: {played: yes, scout: yes}}
      - {name: Ox, record: {leader: yes}}
