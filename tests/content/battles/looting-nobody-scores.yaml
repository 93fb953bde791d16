# The only casket is destroyed in round 2.
scenario: looting
setup: {caskets: 1}
record: {round: 2}
things:
  casket:
    - {wounds_lost: 2}
players:
  - name: Red
    models:
      - {name: Ash, record: {played: yes, on_board: yes}}
      - {name: Bolt, record: {played: yes, on_board: yes}}
      - {name: Cinder, record: {played: yes, on_board: yes}}
      - {name: Dagg, record: {played: yes, on_board: yes}}
  - name: Blue
    models:
      - {name: Kade, record: {played: yes, on_board: yes}}
      - {name: Lug, record: {played: yes, on_board: yes}}
      - {name: Mote, record: {played: yes, on_board: yes}}
