name: Slick
about: Something came up with the oil, and it has opinions. Hard to hit, and worse to touch.
pl: 10
tags: [low water, ooze]
personality: {like: coward, safety: 1.4, nerve: 0.7, likes: {ranged attacks: 1, close attacks: 1}, breaks: flee}
tactics: sharp
stats: {accuracy: 12, defense: 12, force: 9, resistance: 8, tenacity: 11}
measures: {speed: 1}
skills: {prowess: 10, stealth: 10}
advantages: [Active Defense]
powers:
  Smother: Attack (Contact/Physiological; Fatigue Tree; Poison; Additional [Impairment Tree], Cumulative)
  Spatter: Attack (Infuse/Material; Hampering Tree; Increased Range, Potent 2)
utilities:
  - Standard Immunity (Minor Defense; Insubstantial; Physical)
