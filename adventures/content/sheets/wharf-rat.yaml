name: Wharf Rat
about: Hired by the hour, armed with a flare pistol and no pension.
pl: 7
tags: [tallymen, human, criminal]
rank: minion
personality: coward
tactics: sloppy
stats: {accuracy: 9, force: 8, tenacity: 4}
powers:
  Flare Pistol: Attack (Contact/Energy; Injury Tree; Fire; Increased Range)
natural: [powers]
