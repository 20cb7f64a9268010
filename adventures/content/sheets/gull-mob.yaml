name: Gull Mob
about: Something under the pier has been feeding them, and it was not chips. They come down in a screaming heap, and go for the eyes.
pl: 3
rank: minion
tags: [low water, animal]
personality: {like: brute, targets: weakest, nerve: 0.4}
tactics: sloppy
stats: {accuracy: 6, defense: 6, force: 4, resistance: 0, tenacity: 0}
measures: {speed: 1}
powers:
  Mob: Attack (Contact/Physical; Dazing Tree; Piercing; Additional [Tags])
utilities: [Flight]
natural: [powers, utilities]
