name: Miss Direction
about: The knife thrower's assistant, who got tired of standing still. Steps out of one cabinet and into another, and never throws straight.
pl: 9
rank: elite
tags: [pier show, spirit]
personality: {like: showboat, safety: 1.3}
tactics: sharp
stats: {accuracy: 12, defense: 11, force: 8, resistance: 7, tenacity: 8}
measures: {range: 1, speed: 1}
skills: {prowess: 10, deception: 10}
advantages: [Move-by Action, Improved Critical 2, Precise Attack (Cover)]
powers:
  Round the Houses: Attack (Contact/Physical; Injury Tree; Piercing; Ranged, Ricochet 3, Multiattack, Homing)
utilities: [Teleport, Portal, Instant Escape]
