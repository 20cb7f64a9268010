name: The Town Clock
about: It has stood up, tower and all, and it says that the city's time is up. Stop its hands and the bells start, so it has to be beaten twice.
pl: 13
tags: [belfry, robot, giant]
personality: zealot
tactics: average
stats: {accuracy: 13, defense: 10, force: 15, resistance: 15}
measures: {strength: 11, range: 1}
skills: {intimidation: 12, prowess: 7}
features: [Growth 12]
arrays:
  Movement:
    Hour Hand: Attack (Contact/Physical; Injury Tree; Slashing; Sweeping, Brutal, Cumulative), Only (The Hands)
    Midnight: Attack (Flash/Energy; Dazing Tree; Sonic; Burst Area, Selective, Repeatable), Only (The Bells)
utilities:
  - Life Support
  - Temporal Action
  - Temporal Mitigation
  - Standard Immunity (Major Resistance; Object; Physiological)
companions:
  - {name: The Hands, pl: 12}
  - {name: The Bells, pl: 12, modifiers: "Shared Actions, Shared Body"}
