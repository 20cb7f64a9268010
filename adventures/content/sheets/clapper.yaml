name: Clapper
about: A bronze ball on three legs, cast by the dozen. Runs into a crowd and strikes itself as hard as it can.
pl: 6
rank: minion
tags: [belfry, robot]
personality: mindless
tactics: sloppy
stats: {force: 9, defense: 5, tenacity: 4}
measures: {speed: 1}
powers:
  Strike One: Attack (Flash/Energy; Dazing Tree; Sonic; Burst Area [Smaller], Selective, Brutal; Side Effect [Injury Tree])
utilities:
  - Standard Immunity (Total Resistance; Sonic)
