name: Jenny Handbrake
about: Has never been caught, or passed a driving test. Fights from the cab of an armoured fish van, and is much less trouble on foot.
pl: 9
tags: [tallymen, human, criminal]
personality: {like: showboat, likes: {Charge: 1.4}, breaks: flee}
tactics: average
stats: {accuracy: 10, defense: 10, resistance: 8}
measures: {range: 1}
skills: {expertise: 12, prowess: 10, deception: 7, perception: 5}
advantages: [Move-by Action, Improved Initiative]
features: [Proficiency (Vehicles)]
powers:
  Wheel Nuts: Attack (Contact/Physical; Dazing Tree; Ballistic; Ranged, Cumulative)
upgrades:
  Fish Van:
    limits: Removable (Attack, Vehicle [Land])
    features: Summonable, Growth 4
    traits: Speed +3, Resistance +2
    powers:
      Bull Bars: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Brutal 2, Cumulative)
natural: [powers]
