place: the tram graveyard
title: Not in Service
text: Eighty dead trams stand nose to tail behind the depot, with birches growing through them. One in the middle has curtains. The lanes between are walked by [crew], and floored with broken glass.
ground: {like: street, cover: [a dead tram, a pile of seats]}
ways:
  stealth: Go underneath
  prowess: Go over the roofs
  deception: Ring a bell on the far side
  perception: Find a path through the glass
