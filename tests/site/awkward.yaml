# What the bundled scenarios do not exercise: markup as text, ids that JavaScript has its own
# meaning for, fractions and negatives, rolls that wait, and secrets.
title: "<img src=x onerror=window.injected=1> & 'Ünïcode' \\ </script>"
tagline: <b>Not bold</b>
players: 2-5
credit: {author: "<script>window.injected=1</script>"}
roles: {host: "<i>Host</i>", guest: Guest}
let: {third: round_down((0 - players) / 3)}
tables:
  weather:
    title: "<u>Weather</u>"
    roll: D66
    rows:
      11-36: {id: constructor, title: "<s>Calm</s>", text: "<script>window.injected=1</script>"}
      41-56: {id: wet, let: {puddles: D3, drops: puddles x 3}, text: "$puddles{puddle|puddles}."}
      61-66: {id: storm, title: Storm, then: lightning, house: Storms are ours.}
  lightning:
    roll: 2D3 + third
    rows:
      1 or less: Far off.
      2+: {let: {strikes: D6}, text: $strikes strikes.}
  more:
    roll: D6 + crates
    rows:
      6 or less: One more.
      7+: {text: Enough., stop: yes}
  ground:
    roll: D2
    rows: {1: {id: mud, title: Mud}, 2: {id: rock, title: Rock}}
  omen:
    title: Omen
    roll: D6 + round + courage
    rows:
      5 or less: {title: Quiet, text: Nothing.}
      6+: {title: Loud, let: {crows: D3}, text: "$crows{crow|crows} land.", then: echo}
  echo:
    title: Echo
    roll: D100
    rows: {01-50: Near., 51-00: Far.}
setup:
  turn: {timing: ahead, order: players}
  weather: {timing: ahead, table: weather}
  to_string: {timing: ahead, roll: round_up((D6 - 4) / 2) x 3 + (1 / 3 + 2 / 3)}
  crates: {timing: ahead, repeat: {table: more, from: 1, limit: 3}, house: We count crates.}
  ground: {table: ground, choices: {mud: Mud, rock: Rock, sand: Sand}}
  depth: {timing: ahead, roll: "D6 + 6 if ground == mud else max(D3, D4)"}
  tide: {timing: ahead, roll: D3, if: weather == wet}
  flood: {timing: ahead, roll: tide}
  sides: {pick: roles}
  plot: {timing: secret, choices: {treason: Treason, loyalty: Loyalty}}
rules:
  omens:
    title: "<b>Omens</b>"
    rounds: {in: 2+, every: 2}
    table: omen
    text: "Roll. <img src=x onerror=window.injected=1> [link](javascript:window.injected=1)"
things:
  crate: {label: "<i>Crate</i>", count: crates}
record:
  round: {values: 1-9}
  note: {label: "<b>Note</b>", values: text}
  courage: {per: player, values: -2 to 2}
  holder: {per: crate, values: player}
  stake: {label: Stake, per: player, timing: secret, values: 0-99}
  wounds: {per: model, values: 0-3}
  all_wounds: {formula: "sum(model, wounds)"}
  bonus: {per: player, values: 0-3, house: The bonus is ours.}
  price: {timing: after, roll: D6 x 5}
victory:
  points: count(crate, holder == me) + stake + courage
  results:
    - {if: points > highest_rival(points), is: win, title: "<b>Triumph</b>"}
    - {is: loss}
rewards:
  share: {text: "<b>Share</b>", gain: coins, amount: round_down(courage / 2) x price}
  pity: {text: Pity, gain: coins, amount: all_wounds + depth}
  traitor: {text: Traitor, gain: coins, amount: 7, if: plot == treason and role == host}
  extra: {text: Extra, gain: coins, amount: bonus}
  scars: {text: Scars, per: model, gain: xp, amount: wounds}
  toast: {text: Drink a toast., each: round}
