title: Überfall am Fährhaus
language: de
players: 2 bis 3
credit: {author: Jörg Weiß, licence: CC0}
pitch: Die Nachschubkolonne steckt im Uferschlamm fest, und jeder möchte die „Ladung 7“ für sich.
summary: {win: Trage die meisten Beutekisten davon., end: Nach fünf Runden.}
battlefields: {ufer: Flussufer, dorf: Fischerdorf}
round_limit: 5
props:
  kisten: {label: Beutekisten, count: kisten}
board:
  sizes: {normal: {width: 36, depth: 24}}
  zones:
    lager: {label: Dein Lager, shape: band, edge: own, depth: 4.6}
  pieces:
    haus: {label: Fährhaus, icon: building, size: 4, at: [{north: 2, east: 3}]}
    kiste: {label: Beutekiste, count: kisten, size: 1, keep: {haus: 4 bis 9, kiste: mindestens 3}}
tables:
  wetter:
    roll: 2W6
    rows:
      bis 4: {id: nebel, title: Nebel, text: Die Sichtweite beträgt höchstens 12".}
      5 bis 9: {id: klar, title: Klar, text: Keine Auswirkung.}
      10 oder mehr: {id: sturm, title: Sturm, text: Fernkampfangriffe erleiden -1., house: Die Zeile fehlt.}
  fund:
    roll: W6
    rows: {1 oder 2: Nur Stroh., von 3 bis 5: Proviant., ab 6: Eine Sprengfalle.}
setup:
  kanten: {timing: ahead, pick: edges}
  wetter: {timing: ahead, table: wetter}
  kisten: {timing: ahead, roll: W3 + 2}
  folge: {title: Zugfolge, timing: ahead, order: players}
  aufstellen: {by: folge, text: "Stellt abwechselnd je ein Modell auf, dann $kisten{Kiste|Kisten}."}
rules:
  suchen:
    title: Durchsuchen
    timing: triggered
    table: fund
    text: >
      Ein Modell in Basiskontakt darf seine Bewegungsreichweite halbieren, um eine Beutekiste zu
      durchsuchen. Verteidigungswürfe gegen Sprengfallen werden anschließend wiederholt, sofern keine
      Geschwindigkeitsbegrenzung durch Geländeeigenschaften entgegensteht.
    card: Bewegung halbieren, dann würfeln.
  flut:
    rounds: ab 3
    text: Das Wasser steigt um W3 Zoll.
    card: Wasser steigt.
    test: {roll: W6, pass: round oder weniger}
things:
  kiste: {label: Beutekiste, count: kisten}
record:
  halter: {label: Geborgen von, per: kiste, values: player}
  wachen: {label: Wachposten, per: [player, round], values: 0 bis 3}
  treffer: {per: model, values: 0 oder mehr}
  erlös: {per: player, timing: after, roll: W6x10}
victory:
  points: 2 x count(kiste, halter == me) + sum(round, min(wachen, 2))
  results: [{if: lead >= 2, is: win}, {if: lead >= -1, is: draw}, {is: loss}]
rewards:
  prämie: {text: Prämie, gain: taler, amount: 12000, if: result == win and wetter != sturm}
  ruhm: {text: Für Treffer, per: model, gain: ruhm, amount: treffer}
  verkauf: {text: Verkauf, gain: taler, amount: erlös}
