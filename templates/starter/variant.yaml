# A variant says only what differs from its base. Everything else is printed as the base has it.
title: Untitled
extends: BASE

# Entries that the base lacks. `remove` and `replace` name the base's entries in the same way.
add:
  rules.dust:
    title: Dust
    text: Nothing can be seen beyond 18".
    card: Nothing can be seen beyond 18".
