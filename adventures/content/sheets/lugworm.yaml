name: Lugworm
about: The casts on the mudflats have been getting bigger since spring. Goes through walls and floors, and swallows whoever is slowest.
pl: 11
rank: elite
tags: [low water, animal, giant]
personality: {like: brute, targets: weakest, nerve: 0.7}
tactics: sloppy
stats: {defense: 8, force: 13, resistance: 13, tenacity: 10}
measures: {strength: 9, speed: 1}
skills: {prowess: 12}
advantages: [Fast Grab, Improved Hold]
features: [Growth 8]
powers:
  Gulp: Attack (Contact/Material; Restraining Tree; Acid; Additional [Bruises], Cumulative, Continual)
utilities:
  - Tunneling
  - Senses (Ranged [Touch], Accurate [Touch])
  - Condition Immunity (Prone)
