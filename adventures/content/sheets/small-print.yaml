name: Small Print
about: A contract that has been amended so often that it can walk. Voids whatever you were about to do, and leaves a thousand paper cuts.
pl: 9
tags: [lodestar, construct, magic]
personality: {like: tactician, nerve: 1}
tactics: sharp
stats: {accuracy: 11, defense: 10, force: 10, resistance: 8}
measures: {range: 1}
skills: {deception: 12, expertise: 10}
powers:
  Does Not Apply: Nullify (Broad; Ranged, Reduced Action)
  Paper Cuts: Attack (Contact/Physical; Injury Tree; Slashing; Ranged, Battering 2, Cumulative)
utilities: [Shifting State (Segmented), Permeate, Life Support]
