place: the Dolphin fish bar
text: You get there first, by about a minute, and the nearest door with a bolt on it is the Dolphin fish bar. The proprietor takes one look up the street, and turns the sign to CLOSED. The police say that they are on their way, from the other side of the bridge.
ground: {like: hall, cover: [the frying range, a formica table], crowd: Fryer}
