# Words, conditions, pictures and additions on every kind of entry, however unlikely.
title: Siège de l'Été
tagline: Many captains, two fleets, one harbour.
players: 4, 12
credit: {author: Zoë Ångström, licence: CC BY 4.0, source: example.org/siege}
pitch: |
  The harbour chain is down.

  Nobody knows who cut it. See [the forum](https://example.org/forum).
image: {file: sign.svg, caption: The harbour at dawn}
summary: {win: Hold the most quays., end: After round 24., differs: There is no wind.}
battlefields: {calm: Calm water, storm: Stormy water}
roles: {admiral: Admiral of the line, pilot: Harbour pilot}
teams: {rouge: Flotte rouge, bleu: Flotte bleue}
round_limit: 24
let: {quays: players / 2}
props:
  ships: {label: Ships, count: players x 3, at_least: yes, rulings: {proxy: {text: Corks will do for ships., house: No models are named.}}}
  chain: {label: Chain, count: 1}
  buoys: {label: Buoys, count: gulls, house: Buoys are ours., if: battlefield == storm, when: in a storm}
  dice: Dice of two colours
board:
  sizes:
    usual: {width: 72, depth: 48, rulings: {small: {text: A smaller table serves four., house: Size is unclear.}}}
  zones:
    mole: {label: The mole, shape: band, edge: north, depth: 6, rulings: {wet: {text: The mole is always wet., house: Moles are undefined.}}}
  pieces:
    quay:
      count: quays
      size: 2
      rulings: {flat: {text: Quays lie flat., house: Height is missing.}}
      keep: {quay: {least: 6, rulings: {rim: {text: Measure from the rim., house: Rim or middle.}}}}
tables:
  tide:
    title: The tide
    text: Subtract one in winter.
    image: {file: sign.svg, caption: The tide mark}
    roll: D6 - 3
    page_break: yes
    rows:
      -2 to -1: {id: ebb, title: Ebb, let: {gulls: D3}, text: "Place $gulls{gull|gulls}."}
      0: {id: slack, text: Do not tempt fate., then: fate}
      1+:
        id: flood
        let: {sharks: 2D6}
        text: |
          The water rises:
          - boats float,
          - carts sink.

          ### Depths
          | Hull | Draught | Speed | Crew | Guns | Cost |
          |---|---|---|---|---|---|
          | Sloop | 2" | 9" | 12 | 4 | 150 |
  fate: {roll: D2, rows: {1: Good omen., 2: {title: Bad omen, house: Omens are cut off., text: A mast falls.}}}
  mood: {roll: D2, house: Mood table lost., rows: {1: {id: glad, text: "Crews sing.\n\nAll night long.", then: song}, 2: {id: sour, text: "Crews sulk.\n\nAll day long.", then: song}}}
  song: {roll: D2, rows: {1: A shanty., 2: A dirge.}}
  more: {roll: D6 + wrecks, rows: {5 or less: Another wreck., 6+: {stop: yes}}}
  spy: {roll: D2, rows: {1: The cook spies., 2: The mate spies.}}
  luck: {roll: D6, text: Add one if you prayed., rows: {1-5: Nothing doing., 6: A following sea.}}
setup:
  battlefield: {text: Look out of the window., rulings: {fog: {text: Fog counts as storm., house: Fog is not covered.}}}
  order: {timing: ahead, order: players, stage: At sea}
  fleets: {pick: teams}
  ranks: {pick: roles, by: order, lowest_first: yes}
  tide: {timing: ahead, table: tide}
  mood: {table: mood, text: Agree on the mood.}
  wrecks: {timing: ahead, repeat: {table: more, from: 1, limit: 4}}
  wind: {timing: ahead, roll: 3D4 + 17, house: Wind is ours.}
  flag: {text: Pick a flag., choices: {black: Black flag, white: White flag}, blank: Who hoists it, image: {file: sign.svg, caption: The flagpole}}
  spy: {timing: secret, table: spy}
  spy_again: {timing: triggered, table: spy}
  anchor: {text: Drop anchor in turn., brief: Anchor briefly., by: order, lowest_first: yes, if: mood == glad}
profiles:
  fort: {title: Fort, stats: [{Armour: 12, Guns: 4D6, Range: 24"}, {Garrison: 30}], text: It never moves., card: Fort stays put., image: sign.svg}
rules:
  drift: {phase: sailing, rounds: {in: 2+, every: 3}, text: "Drift $wind inches, then [[ram]].", card: Drift along., table: luck}
  pray: {text: Pray for help., table: luck, card: Pray briefly., side: front}
  dusk: {section: ending, phase: sailing, rounds: 20+, text: Stop if it is dark., card: Dark stops.}
  kraken: {house: No monsters given., if: tide == flood, text: The kraken wakes., card: Kraken!, rounds: 5}
terms:
  ram: {kind: order, tag: Double, text: Hit them hard., card: Hit hard.}
things:
  quay: {label: Quay, count: quays, rulings: {sunk: {text: A sunk quay still counts., house: Sinking is open.}}}
  boat: {label: Longboat, count: 2, per: player, house: Longboats are ours.}
record:
  round: {label: Bell, values: 1-24, text: Ring it aloud.}
  holder: {label: Held by, per: quay, values: player, by_round: yes, text: Write an initial.}
  state: {label: State, per: quay, by_round: yes, choices: {whole: Quite whole, burnt: Burnt down}, if: tide != ebb, when: unless it ebbs}
  afloat: {label: Afloat, per: boat, values: yes/no}
  motto: {label: Motto, per: player, values: text, required: yes}
  held: {label: Quays held, per: player, formula: "count(quay, holder == me)", rulings: {tie: {text: Contested quays are nobody's., house: Contests are open.}}}
  style: {label: Panache, per: player, values: -3 to 3, house: Panache is ours.}
  sunk: {label: Sunk, per: model, values: 0-5, ticks: 5}
  grudge: {label: Grudge, per: opponent, values: yes/no, unique: yes}
  prize: {label: Prize, timing: after, roll: D6 x 10}
victory:
  points: team_total(held) - 2
  shared: yes
  results:
    - {if: points > highest_rival(points) + 2, is: win, title: Triumph}
    - {if: "points > highest_rival(points) or held > 2 and style > 0", is: win, title: Close shave}
    - {if: points == highest_rival(points), is: draw, text: Level pegging., when: on equal points}
    - {is: loss, title: Rout}
rewards:
  sale: {text: "Sell:\n\n- hulls\n- rope", gain: gold, amount: held x prize - 20}
  envy: {text: Envy, gain: fame, amount: "-count(rival, result == win)"}
  dash: {text: Dash, gain: fame, amount: 2, if: style > 1, rate: two for show}
  crowd: {text: Crowd, gain: fame, amount: (players > 4) + held, worth: a little}
  gale: {text: Gale money, gain: gold, amount: gulls + wind}
  oars: {text: Rowed home, per: boat, gain: gold, amount: 5, if: afloat}
  ace: {text: For each ship sunk, brief: Sinkings, per: model, gain: xp, amount: sunk, on_the_spot: yes, if: sunk > 0, when: if it sank any}
  chart: {text: Draw a chart., each: held}
cutouts:
  orders:
    kind: cards
    text: Deal one each.
    image: {file: sign.svg, caption: The seal}
    copies: 1
    items:
      burn: {title: Burn it, text: Burn a quay., image: {file: sign.svg, caption: A torch}}
      flee: {title: Mutiny, text: Leave early., house: Mutiny is ours.}
      wait: {title: Wait, text: Sit tight., if: tide == ebb, when: only at low water}
  vote: {kind: slip, blank: Your reason, items: {aye: {text: Say aye.}, nay: {title: Abstain, house: Abstaining is ours.}}}
  lots: {kind: numbers, count: players, page_break: yes}
  diary: {kind: log, count: 3, text: Note each shot., items: {who: {title: Gunner, text: Name the gunner.}, what: {title: Calibre, house: Calibres are ours.}}}
