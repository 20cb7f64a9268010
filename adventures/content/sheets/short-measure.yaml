name: Short Measure
about: A crooked weights inspector who can take a little off anything. Whittles heroes down, and adds the difference to his friends.
pl: 10
tags: [tallymen, human, criminal, mutant]
personality: {like: coward, allies: 0.5, nerve: 0.5}
tactics: sharp
stats: {accuracy: 12, defense: 12, force: 11, resistance: 8}
measures: {range: 1}
skills: {deception: 12, stealth: 10, insight: 5}
advantages: [Evasion 2]
features: [Shrinking 4]
arrays:
  False Scales:
    Skim: Transform (30; Mutant; Ranged)
    Thumb on the Scale: Attack (Impose/Physical; Dazing Tree; Gravity; Ranged, Cumulative, Absorb [Force])
