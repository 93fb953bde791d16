title: Nachtwache
game: lanterns
rules:
  ziel: Wer zuerst drei Laternen findet, gewinnt. Siehe [[search]].
  rueckzug: {use: retreat, title: Rückzug}
