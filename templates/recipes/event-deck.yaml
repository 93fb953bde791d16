# Two twists are drawn ahead, and bring rules with them. An event is drawn in each round.
title: Event deck
round_limit: 4
decks:
  twists:
    cards:
      night: Shots at more than 12" miss.
      rain: Every move is 1" shorter.
      wind: Smoke drifts D6" east in each round.
  events:
    cards:
      lull: {text: Nothing happens., copies: 3}
      stampede: Every model in the open is knocked down.
      courage: Each player rallies one model.
setup:
  twist: {title: Twists, timing: ahead, deck: twists, draw: 2}
rules:
  event: {title: Events, rounds: 1+, timing: triggered, deck: events, text: Draw an event.}
  flares: {if: "has(twist, night)", text: Each leader has a flare that lights 6" around it.}
