# Red escapes with the Archeotech. The VP are entered directly.
scenario: archeo-rush
record: {round: 5, holder: Red}
players:
  - name: Red
    record: {earned: 5, crew_rating: 1100}
    models:
      - {name: Ash, record: {played: yes, scout: yes, on_board: yes, usual_xp: 2, first_blood: yes}}
      - {name: Bolt, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Cinder, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Dagg, record: {played: yes, scout: yes, escaped: yes}}
      - {name: Ember, record: {played: yes, on_board: yes}}
      - {name: Flint, record: {played: yes}}
      - {name: Grit, record: {played: yes}}
      - {name: Hex, record: {played: yes}}
      - {name: Ire, record: {played: yes}}
      - {name: Jolt, record: {leader: yes}}
  - name: Blue
    record: {earned: 2, crew_rating: 950}
    models:
      - {name: Kade, record: {played: yes, leader: yes, on_board: yes, usual_xp: 1}}
      - {name: Lug, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Mote, record: {played: yes, scout: yes, on_board: yes}}
      - {name: Nail, record: {played: yes, scout: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
      - {name: Quill, record: {played: yes}}
      - {name: Rook, record: {played: yes}}
