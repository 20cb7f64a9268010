name: Bosun Grapnel
about: A salvage diver with a winch where his left arm was. Likes to get hold of things.
pl: 10
tags: [tallymen, human, criminal]
rank: elite
personality: {like: brute, likes: {Grab: 2, close attacks: 1.2}, nerve: 0.75, breaks: surrender}
tactics: average
stats: {accuracy: 11, defense: 8, force: 11, resistance: 11, tenacity: 9}
measures: {strength: 4}
skills: {prowess: 10, intimidation: 5}
advantages: [Power Attack]
arrays:
  Winch Arm:
    Iron Hook: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Battering)
    Cable Cast: Attack (Contact/Material; Restraining Tree; Technology; Increased Range, Cumulative)
natural: [powers]
