name: Quarter Jack
about: An iron bell-striker, down from the church clock after three centuries. Stands beside whoever wound it, and hits back.
pl: 9
rank: mundane
tags: [belfry, robot]
personality: {like: protector, nerve: 1}
tactics: average
stats: {accuracy: 8, defense: 10, resistance: 11, tenacity: 7}
measures: {strength: 4}
advantages: [Improved Interpose, Improved Defense]
powers:
  Hammer: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Reaction [Approached])
  Stand Guard: Defend (Reduced Action)
utilities:
  - Standard Immunity (Total Resistance; Object; Physiological)
  - Life Support
