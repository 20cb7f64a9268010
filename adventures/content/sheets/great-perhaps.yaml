name: The Great Perhaps
about: Vanished on stage in 1926, and has been working up to the second half. Tops the bill with phantoms, hypnotism, and turning volunteers into rabbits.
pl: 11
rank: boss
tags: [pier show, spirit, magic]
personality: {like: showboat, nerve: 0.9, breaks: flee}
tactics: sharp
stats: {accuracy: 13, defense: 13, force: 11, resistance: 8, tenacity: 11}
measures: {range: 1}
skills: {deception: 17, stealth: 10, insight: 7}
advantages: [Redirect, Improved Manipulation]
powers:
  Smoke and Mirrors: Illusion (Selective, Reduced Action; Additional Sense [Hearing])
arrays:
  The Act:
    Look Into My Eyes: Attack (Afflict/Mental; Influence Tree; Magic; Ranged, Cumulative, Brutal; Sense-dependent [Vision])
    Sawn in Half: Attack (Impose/Transformative; Injury Tree; Magic; Ranged, Phasing, Cumulative)
    Rabbit: Transform (30; Magic; Ranged)
utilities: [Teleport, Instant Escape, Temporal Negation]
