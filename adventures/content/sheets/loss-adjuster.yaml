name: Loss Adjuster
about: Finds out what you cannot do without, and writes it off. A duellist with a steel umbrella, who breaks gear and turns attacks back.
pl: 10
rank: elite
tags: [lodestar, human]
personality: {like: tactician, targets: strongest}
tactics: sharp
stats: {accuracy: 12, defense: 12, force: 9, resistance: 8}
skills: {prowess: 12, insight: 12, investigation: 10}
advantages: [Improved Smash 2, Weapon Break, Improved Defense, Defensive Attack]
powers:
  Ferrule: Attack (Contact/Physical; Weakening Tree; Piercing; Cumulative, Penetrating, Battering, Affects Objects 2)
  Counterclaim: Defend (Augmented; Reflect)
natural: [powers]
