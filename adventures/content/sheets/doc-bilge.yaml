name: Doc Bilge
about: Struck off in three ports, and knows where every bullet in town ended up. Keeps the hard cases on their feet, and carries a needle for everyone else.
pl: 7
rank: mundane
tags: [tallymen, human, criminal, medic]
personality: {like: coward, allies: 2, nerve: 0.45}
tactics: average
stats: {accuracy: 8, force: 6}
measures: {range: 1}
skills: {treatment: 15, deception: 5}
powers:
  Something for the Pain: Healing (Simple 2 [Tools], Ranged, Reduced Action)
  Dirty Needle: Attack (Contact/Physiological; Fatigue Tree; Poison; Repeatable)
natural: [powers]
