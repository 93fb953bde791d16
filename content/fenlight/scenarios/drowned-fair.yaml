title: The Drowned Fair
tagline: Everything must go, and the tide is coming back for it.
game: fenlight
players: 2-4
credit: {author: The skirmishpress authors, licence: CC0-1.0}

pitch: >
  The sea took Marram Fair in one afternoon, with the stalls still laid out. Once a year the lowest
  tide gives it back for an hour. Every hamlet sends a party to dig for spoons and buttons, and every
  party has been taken aside by somebody's grandmother and told what it is really there to do.

summary:
  win: Score the most merit. Each trinket that you stow is worth 2, and your secret errand is worth 5.
  end: After round 6.
  differs:
    - Each hamlet is dealt a secret errand.
    - Waders can Rummage in stalls and Stow what they find.

round_limit: 6
let:
  side: 60 if players == 2 else 80
  stalls: players x 2 + 1

props:
  waders: {label: Waders on 3 cm bases, count: 4 x players}
  stalls: {label: "Stall markers, 4 cm across", count: stalls}
  pole: {label: Marker for the maypole, count: 1}
  trinkets: {label: Beads for trinkets, count: 8 x players}
  pebbles: {label: Pebbles, count: stalls}
  coins: {label: Coins, count: lights, if: lights > 0, when: Marsh lights}
  reeds: {use: reeds}
  dice: {use: dice}
  tape: {use: tape}

board:
  sizes:
    fairground: {width: side}
  zones:
    deployment: {label: Deployment, shape: band, edge: own, depth: 8}
  pieces:
    pole: {label: maypole, icon: flag, at: centre}
    stall:
      label: stall
      icon: building
      count: stalls
      size: 4
      spread: yes
      keep: {edge: 16+, stall: 8+, pole: 5+}

tables:
  night:
    title: What kind of night it is
    roll: D66
    rows:
      11-16: {id: still, title: Still and clear, text: The night has no effect.}
      21-24: {id: mist, title: Sea mist, text: A Sling reaches only 12 cm.}
      25-32: {id: full_moon, title: Full moon, text: Reed beds neither block sight nor hinder a Sling.}
      33-36: {id: sucking_mud, title: Sucking mud, text: "With a trinket, Wade 2 cm less."}
      41-44: {id: frost, title: Hard frost, text: Every push is 10 cm instead of 5 cm.}
      45-52: {id: scoured, title: Freshly scoured, text: "When a Rummage rolls a 2, roll it again, once."}
      53-66: {id: company, title: You are not alone, text: Something else has come to the fair., then: visitor}
  visitor:
    title: Who else has come
    roll: D6
    rows:
      1-2:
        title: The heron
        text: >
          It stands on the maypole. At the start of each Reckoning, it pecks every wader within 10 cm
          of the centre who has a trinket: on a D6 roll of 4+, the trinket is lost for good.
      3-4:
        title: Marsh lights
        let: {lights: D3 + 1}
        text: >
          After deploying, take turns to place $lights{light|lights}, using coins, at least 15 cm
          from any wader. At the start of each Reckoning, push every wader within 10 cm of a light
          5 cm towards the nearest one, stopping if they reach it.
      5-6:
        title: The drowned pedlar
        text: >
          He waits at the maypole and still pays well. A wader within 3 cm of the centre may Stow
          there, as if in their own deployment zone.
  finds:
    title: What the mud gives up
    roll: D6
    rows:
      1: {title: Rotten boards, text: "The wader is ducked, and the stall is removed."}
      2: {title: Only mud, text: Nothing.}
      3-5: {title: A trinket, text: The wader now carries it.}
      6: {title: A cash box, text: "The wader carries one trinket, and another lies on the stall."}

decks:
  errands:
    title: Errands
    text: An errand is worth 5 merit.
    cards:
      grudge: {title: The old grudge, text: Duck an enemy Reeve with a Shove.}
      light_fingers: {title: Light fingers, text: Stow a trinket that an enemy has dropped.}
      grand_tour: {title: The grand tour, text: Rummage in four different stalls.}
      bath_night: {title: Bath night, text: Duck three enemies. The same one can count again.}
      trespass:
        title: Beating the bounds
        text: End the battle with two waders in an enemy's deployment zone.
      dry_feet:
        title: Dry feet
        text: End the battle with your Reeve within 10 cm of the maypole and never once ducked.
      last_dance:
        title: The last dance
        text: End the battle with more waders within 10 cm of the maypole than any other hamlet.
      keepsakes: {title: Keepsakes, text: End the battle with two waders who each carry a trinket.}

setup:
  priority: {title: Order of setting up, timing: ahead, order: players}
  night:
    title: The night
    timing: ahead
    table: night
    text: "Roll two D6: tens, then units."
    brief: It holds for the whole battle.
  stalls_placed:
    title: The fairground
    by: priority
    text: >
      The board is 60 cm square for two hamlets, and 80 cm for more. Mark its centre as the maypole.
      In order, take turns to place the stalls: two for each hamlet, and one more. Each goes at least
      16 cm from every edge, 8 cm from the other stalls and 5 cm from the maypole. If one will not
      fit, shift the others as little as you can. Waders may stand on any of these.
    brief: >
      Mark the centre as the maypole. Take turns to place $stalls{stall|stalls}, at least 16 cm from
      the edges, 8 cm apart and 5 cm from the maypole.
  reeds:
    use: reeds
    text: >
      Take turns to place the four reed beds, each at least 10 cm from the others and covering no
      stall. The rest of the board is open mud.
    brief: Take turns to place four, 10 cm or more apart and covering no stall.
  edges:
    title: Edges
    pick: edges
    by: priority
    lowest_first: yes
    text: In reverse order, each player picks an edge. Two players take facing edges.
    brief: Each picks one. If only two play, they face each other.
  errands:
    title: Deal the errands
    timing: secret
    per: player
    text: Shuffle them first. Keep one of your two, put the other aside face down, and show neither.
    brief: Deal two each. Keep one, and show neither.
    deck: errands
    draw: 2
    keep: 1
  deploy:
    title: Deploy
    by: priority
    text: >
      Each hamlet brings four waders, one of them its Reeve. In order, take turns to place one wholly
      within 8 cm of your own edge: your deployment zone.
    brief: Four waders each, one a Reeve. Take turns to place one wholly within 8 cm of your edge.

rules:
  basics: {use: basics}
  reeves: {use: reeves}
  trinkets:
    title: Trinkets
    text: >
      A wader can carry only one trinket, and scores it with a [[stow]]. A wader who carries none
      picks up a loose one by touching it, at no cost, even in the middle of a [[wade]]. To find
      one, [[rummage]] at a stall and roll on this table.
    timing: triggered
    table: finds
    card: Carry one at most. Pick up a loose one by touching it, at no cost, or Rummage for one.
  errand:
    title: Errands
    text: >
      Show your card as soon as you have done what it asks, or at the end if it says so. Once done, an
      errand cannot be undone. You may say whatever you like about yours, true or not.
    card: Show your card as soon as it is done, or at the end if it says so.
  surfacing: {use: surfacing}
  first_turn: {use: first_turn}
  turns: {use: turns}
  settle:
    title: The mud settles
    phase: reckoning
    text: Take the pebbles off the stalls, so that each can be searched again.
    card: Take the pebbles off the stalls.
  flood:
    title: The sea returns
    phase: reckoning
    rounds: 4-5
    text: >
      The player who has stowed the fewest trinkets removes any one stall. If several have, they roll
      off. Waders and trinkets on it stay where they are.
    card: Whoever has stowed the fewest removes one stall.
  high_water:
    title: High water
    section: ending
    text: The battle ends after the Reckoning of round 6. Trinkets that are not stowed score nothing.
    card: Stop after round 6. An unstowed trinket is worth nothing.

terms:
  rummage:
    kind: action
    text: >
      You must touch a stall that has no pebble on it, touch no enemy and carry no trinket. Put a
      pebble on the stall and roll on [[tables.finds]].
    card: >
      At a stall with no pebble, empty-handed and touching no enemy. Add a pebble and roll on
      [[tables.finds]].
  stow:
    kind: action
    text: >
      If any part of your base is in your own deployment zone, take the trinket that you carry off the
      board. It is yours for good.
    card: In your own deployment zone, bank the trinket that you carry.

record:
  stowed: {label: Trinkets stowed, per: player, values: 0+}
  errand_done:
    label: Errand done
    text: Leave this empty until you have shown your card.
    per: player
    timing: secret
    values: yes/no

must:
  trinkets:
    holds: total(stowed) <= stalls x 2 x 6
    text: That is more trinkets than the stalls can give up, at two each in a round.

victory:
  text: Score 2 merit for each trinket that you stowed, and 5 if you did your errand.
  points: stowed x 2 + (5 if errand_done else 0)
  results:
    - {if: points == 0, is: loss, text: You scored nothing.}
    - {if: points > highest_rival(points), is: win, text: You have more merit than any other hamlet.}
    - {if: points == highest(points), is: draw, text: You are tied for the most.}
    - {is: loss, text: Somebody has more.}

rewards:
  sale:
    text: Trade each trinket that you stowed for three eels.
    brief: Each trinket that you stowed
    rate: +3
    gain: eels
    amount: stowed x 3
  errand:
    text: Each hamlet that did its errand.
    brief: You did your errand
    gain: renown
    amount: 1
    if: errand_done
  won:
    text: The winner.
    brief: You won
    gain: renown
    amount: 1
    if: result == win
