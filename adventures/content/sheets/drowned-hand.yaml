name: Drowned Hand
about: Still on the crew list of a ship that sank in 1911. Walks up the slipway, takes hold, and does not tire.
pl: 6
rank: minion
tags: [low water, undead, mindless]
personality: {like: mindless, likes: {Grab: 1.5, Drag: 1.5}}
tactics: sloppy
stats: {accuracy: 7, defense: 3, force: 7, resistance: 8}
measures: {strength: 3}
skills: {prowess: 7}
advantages: [Fast Grab]
powers:
  Cold Grip: Attack (Contact/Material; Restraining Tree; Cold; Battering)
utilities:
  - Life Support
  - Adapted (Water)
  - Standard Immunity (Total Resistance; Mental)
