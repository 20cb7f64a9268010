name: Actuary
about: Knows to the minute when you will die, and would like to keep to schedule. Tells the squad where to shoot, and cancels whatever was unlikely.
pl: 8
rank: elite
tags: [lodestar, human, psychic]
personality: {like: tactician, nerve: 0.5}
tactics: sharp
stats: {accuracy: 10, defense: 10, force: 7, resistance: 6}
measures: {range: 1, quickness: 6}
skills: {expertise: 15, insight: 12}
advantages: [Commander, Teamwork, Anticipate, Uncanny Dodge]
powers:
  Projection: Aid (Ranged, Reduced Action)
  Life Table: Attack (Afflict/Mental; Impairment Tree; Despair, Psionic; Ranged, Reliable 2, Cumulative)
utilities: [Negate Luck, Danger Sense, Critical Immunity]
