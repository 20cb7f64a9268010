name: Tallow
about: Burns buildings to order, and stays to watch. Throws fire that clings, and spreads to whoever stands too close.
pl: 9
rank: elite
tags: [tallymen, human, criminal]
personality: {like: showboat, targets: best, likes: {Manipulate: 1, Outclass: 1}}
tactics: average
stats: {accuracy: 10, force: 10, resistance: 8}
measures: {range: 1}
skills: {expertise: 7, intimidation: 7, stealth: 5}
arrays:
  Accelerants:
    Hot Wax: Attack (Contact/Energy; Injury Tree; Fire; Ranged, Repeatable, Contagious)
    Firebreak: Attack (Flash/Energy; Injury Tree; Fire; Ranged, Burst Area [Smaller], Zone)
utilities:
  - Standard Immunity (Total Resistance; Fire)
  - Hardship Immunity (Heat, Need for Air)
