title: El puente de los contrabandistas
language: es
players: 2 o 4
credit: {author: Inés Muñoz}
pitch: ¿Quién cruzará primero? Los aduaneros duermen, y el río baja crecido.
teams: {rojo: Rojo, azul: Azul}
round_limit: 4
board:
  sizes: {normal: {width: 36}}
  zones:
    río: {shape: line, from: south_west, to: north_east, width: 4}
    puente: {shape: rectangle, width: 9, depth: 3, rotate: 45}
    salida: {label: Despliegue, shape: band, edge: [north, south], depth: 5}
  pieces:
    fardo: {count: 3, size: 1, keep: {centre: entre 6 y 12, fardo: al menos 4, edge: 3 o más}}
tables:
  aduana:
    roll: 1D6
    rows: {1 a 3: Todos duermen., 4 o 5: Ladra un perro., 6 o más: ¡Alarma!}
decks:
  misiones:
    per: player
    cards: {espía: Cruza sin disparar., islote: Ocupa un islote., oro: {text: Hazte con dos fardos., copies: 2}}
setup:
  bandos: {pick: teams}
  misión: {timing: secret, per: player, deck: misiones, draw: 2, keep: 1}
rules:
  ronda: {title: Vigilancia, rounds: de 2 a 4, timing: triggered, table: aduana, text: Tira al empezar., card: Tira.}
  nadar:
    text: Las miniaturas que atraviesen desprevenidamente la corriente retroceden inmediatamente 1d6".
    rulings: {orilla: {text: Nunca salen del tablero., house: Queda sin aclarar.}}
  trampa: {for: referee, text: Un fardo está vacío.}
record:
  cumplida: {label: Misión cumplida, per: player, values: yes/no}
  fardos: {per: team, values: 0 a 3}
victory:
  points: fardos
  results: [{if: lead > 0, is: win}, {if: lead == 0, is: draw}, {is: loss}]
rewards:
  fama: {text: Por tu misión, gain: fama, amount: "(3 if has(misión, espía) else 1)", if: cumplida}
