name: Weathercock
about: Six feet of gilded copper that tells the wind which way to blow. Stays aloft, bowls people over, and likes a roof with a long drop.
pl: 10
rank: elite
tags: [belfry, robot, weather]
personality: {like: showboat, likes: {Exert: 1.5}, nerve: 1}
tactics: average
stats: {defense: 12, force: 11, resistance: 8}
measures: {range: 1, speed: 1, strength: 7}
skills: {prowess: 15, perception: 7}
advantages: [Move-by Action, Favored Environment (Rooftops)]
arrays:
  Four Quarters:
    Gust: Exert (Trip, Launch; Air; Ranged, Multiattack)
    Copper Feathers: Attack (Contact/Physical; Injury Tree; Slashing; Ranged, Split 2)
utilities:
  - Flight
  - Adapted (Wind)
  - Standard Immunity (Total Resistance; Electricity)
