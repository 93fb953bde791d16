scenario: our-weirs.yaml
things:
  catch:
    - {upfen_weirs: 2, upfen_ducks: 3, coin: upfen, shore_weirs: 1}
    - {upfen_weirs: 1, shore_weirs: 2, coin: shore}
players:
  - {name: Sedge End, team: upfen}
  - {name: Cockle Hard, team: shore}
