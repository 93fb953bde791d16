title: L'assaut de l'abbaye
language: fr
players: 2 à 3
credit: {author: Éloïse Lenœuf, source: Cahier du club}
pitch: "L'abbé a crié : « Fermez les portes ! » Trop tard."
roles:
  défenseur: {count: 1}
  assaillant: Assaillant
props:
  cloche: {label: Cloche, count: 1}
board:
  sizes: {normal: {width: 36}}
  zones:
    cloître: {shape: half, edge: défenseur, gap: 3}
    approche: {shape: band, edge: assaillant, depth: 3}
  pieces:
    relique: {count: 2, size: 1, keep: {cloître: inside, relique: au moins 6, edge: 2 ou plus}}
tables:
  nuit:
    roll: D6
    rows: {1 à 3: Nuit noire., 4 ou 5: Clair de lune., 6 et plus: L'aube approche.}
setup:
  rôles: {timing: ahead, pick: roles}
  bords: {timing: ahead, pick: edges}
  nuit: {timing: ahead, table: nuit}
  réserve: {timing: secret, per: player, values: de 0 à 3}
rules:
  tocsin:
    text: Les figurines capturées dans l'enceinte rejoignent immédiatement l'infirmerie conventuelle.
    card: Vers l'infirmerie.
    test: {roll: 2D6, pass: 7 ou plus}
cutouts:
  ordres:
    kind: slip
    items: {tenir: Ne cédez rien., fuir: Sauvez les reliques.}
record:
  reliques: {per: player, values: 0 à 2}
  pilleur: {label: Trésor emporté par, values: player}
victory:
  points: reliques
  results:
    - {if: pilleur == me, is: win}
    - {if: role == défenseur and pilleur == nobody, is: win}
    - {is: loss}
rewards:
  butin: {text: Butin, gain: écus, amount: "min(reliques x 10, 15)"}
