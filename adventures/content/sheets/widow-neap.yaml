name: Widow Neap
about: The sea took her husband, and she has an arrangement about weekends. Curses from the back, and calls him up to do the lifting.
pl: 11
tags: [low water, human, magic]
personality: {like: protector, nerve: 1}
tactics: sharp
stats: {accuracy: 12, defense: 12, force: 13, resistance: 12}
measures: {range: 1}
skills: {expertise: 12, intimidation: 10, insight: 7}
powers:
  Salt in the Lungs: Attack (Afflict/Physiological; Fatigue Tree; Water, Magic; Ranged, Cumulative, Repeatable; Only [Widow Neap])
  Sea Boots: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Brutal 2, Cumulative; Only [Mr Neap])
utilities: [Stable 2, Adapted (Water)]
companions:
  - {name: Widow Neap, pl: 9}
  - {name: Mr Neap, pl: 9, limits: Activation (Standard)}
