name: Yard Dog
about: Kept hungry behind a bonded warehouse. Finds you by smell, and goes for the ankles.
pl: 4
rank: minion
tags: [tallymen, animal]
personality: {like: brute, targets: nearest, nerve: 0.5}
tactics: sloppy
stats: {accuracy: 7, defense: 5, resistance: 3, tenacity: 2}
measures: {speed: 1}
skills: {perception: 10}
powers:
  Worry: Attack (Contact/Physical; Hampering Tree; Piercing; Cumulative)
utilities: [Accurate (Smell), Ranged (Smell)]
natural: [powers, utilities]
