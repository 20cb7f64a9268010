name: Cold Store
about: Locked in the fish market's freezer over a bank holiday, and still waiting for an apology. Ices the floor, walls people in, and freezes them where they stand.
pl: 10
tags: [low water, mutant]
personality: {like: brute, likes: {close attacks: 1}}
tactics: average
stats: {defense: 9, force: 12, resistance: 11}
measures: {range: 1}
skills: {intimidation: 10, prowess: 7}
powers:
  Block Ice: Create (Ice; Hazy; Ranged, Augmented)
arrays:
  Deep Freeze:
    Blast Chill: Attack (Flash/Energy; Restraining Tree; Cold; Ranged, Cumulative, Brutal, Additional [Bruises])
    Hoar Frost: Environment (Advanced Hamper [Physiological; Restrained/Bound]; Cold; Ranged, Selective)
utilities:
  - Standard Immunity (Total Resistance; Cold)
  - Sure 2
