name: Claims Drone
about: Lodestar Mutual sends one to photograph every disaster, often beforehand. Paints a target for the others.
pl: 5
rank: minion
tags: [lodestar, robot, mindless]
personality: {like: mindless, likes: {Aid: 2, close attacks: 0.3}}
tactics: average
stats: {accuracy: 8, defense: 7, resistance: 2, tenacity: 3}
measures: {range: 1}
advantages: [Teamwork]
powers:
  Mark for Review: Aid (Ranged, Technology)
  Flashgun: Attack (Flash/Sensory; Vulnerability Tree; Light, Technology; Ranged)
utilities: [Flight, Accurate Ranged Detect (Heat; Visual)]
