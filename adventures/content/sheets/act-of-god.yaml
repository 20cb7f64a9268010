name: Act of God
about: Lodestar keeps him on a retainer, since no policy covers him. Rides a thunderhead, and drops lightning on five places at once.
pl: 12
tags: [lodestar, mutant, weather]
personality: showboat
tactics: average
stats: {accuracy: 11, defense: 12, force: 14, resistance: 11}
measures: {range: 2, speed: 1}
skills: {intimidation: 12, perception: 7}
advantages: [Power Attack]
arrays:
  Exclusions:
    Thunderbolt: Attack (Flash/Energy; Injury Tree; Electricity; Ranged, Brutal 3, Cumulative; Unreliable)
    Scattered Showers: Attack (Flash/Energy; Dazing Tree; Electricity; Ranged, Storm Area, Cumulative)
utilities:
  - Flight
  - Adapted (Wind)
  - Hazard Immunity (Lightning)
  - Standard Immunity (Total Resistance; Electricity)
