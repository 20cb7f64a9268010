"""Acting out of turn: Counters, Clashes, readied actions, and the extras that answer an attack."""
