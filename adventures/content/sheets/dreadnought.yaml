name: Dreadnought
about: Forty feet of scuttled warship that has decided to come ashore. A fight for a whole team.
pl: 12
tags: [low water, construct, giant]
rank: boss
personality: {like: brute, likes: {close attacks: 1, area attacks: 1.3}, nerve: 1}
tactics: average
stats: {accuracy: 11, defense: 8, force: 14, resistance: 14, tenacity: 13}
measures: {strength: 12, range: 1}
skills: {intimidation: 15, prowess: 5}
advantages: [Power Attack]
arrays:
  Armament:
    Anchor: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Brutal, Battering)
    Broadside: Attack (Flash/Physical; Injury Tree; Ballistic; Increased Range, Cylinder Area)
    Searchlight: Attack (Flash/Sensory; Obscuring Tree; Light; Line Area, Cumulative)
utilities:
  - Standard Immunity (Major Resistance; Object; Mental)
