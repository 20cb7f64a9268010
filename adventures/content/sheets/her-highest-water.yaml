name: Her Highest Water
about: The flood of 1703, come back for the streets that she was promised. Breaks over a whole team at once, and drags the survivors out to sea.
pl: 14
rank: boss
tags: [low water, spirit, weather, giant]
personality: {like: zealot, likes: {area attacks: 1.3}}
tactics: sharp
stats: {accuracy: 13, defense: 11, force: 16, resistance: 15, tenacity: 15}
measures: {range: 2, strength: 13, speed: 1}
skills: {prowess: 15, intimidation: 15}
features: [Growth 12]
powers:
  Rising Water: Environment (Advanced Hamper [Physical; Restrained/Bound]; Water; Selective, Reduced Action)
arrays:
  The Flood:
    Breaker: Attack (Flash/Physical; Dazing Tree; Water; Cone Area, Selective, Brutal, Cumulative)
    Drown: Attack (Infuse/Physiological; Fatigue Tree; Water; Ranged, Progressive, Cumulative)
    Ebb: Exert (Others; Water; Burst Area, Selective)
utilities:
  - Life Support
  - Maneuver Immunity
  - Standard Immunity (Total Resistance; Water)
  - Lethal Immunity (Cold)
