name: The Underwriter
about: Has insured the whole city for more than it is worth, and the policy runs out on Friday. Fights in a powered suit, with guided missiles, in a building that is on his side.
pl: 12
rank: boss
tags: [lodestar, human, technology]
personality: {like: tactician, allies: 0.3, nerve: 0.8}
tactics: sharp
stats: {accuracy: 12, defense: 11, force: 12, resistance: 12}
measures: {range: 2, strength: 6}
skills: {expertise: 15, persuasion: 12, insight: 7}
upgrades:
  Full Cover:
    limits: Removable (Attack, Take Away)
    traits: Resistance +1, Flight, Life Support
    arrays:
      Schedule of Arms:
        Final Notice: Attack (Contact/Physical; Injury Tree; Ballistic, Technology; Ranged, Homing, Brutal, Cumulative)
        Liquidation: Attack (Flash/Energy; Weakening Tree; Acid, Technology; Ranged, Burst Area, Selective)
installations:
  Head Office:
    features:
      - Defense System (Attack [Ranged], Attacked)
      - Personnel 2
      - Fortified
