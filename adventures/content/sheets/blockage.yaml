name: The Blockage
about: A century of everything that the city poured away, and it has reached the manhole. Soaks up blows, feeds on whoever it catches, and stinks.
pl: 9
rank: boss
tags: [low water, ooze, giant]
personality: {like: mindless, likes: {Grab: 1.5, Drag: 1.5}}
tactics: sloppy
stats: {accuracy: 11, defense: 5, force: 10, resistance: 12, tenacity: 11}
measures: {strength: 8, range: 1, speed: 1}
skills: {prowess: 10}
features: [Growth 8]
advantages: [Improved Grab 3]
arrays:
  Backflow:
    Engulf: Attack (Contact/Material; Restraining Tree; Acid; Ranged, Consume, Brutal, Cumulative)
    Reek: Attack (Infuse/Physiological; Impairment Tree; Gas; Burst Area [Smaller], Zone, Aura)
utilities:
  - Shifting State (Fluid, Default)
  - Climbing 2
  - Standard Immunity (Total Resistance; Toxins)
