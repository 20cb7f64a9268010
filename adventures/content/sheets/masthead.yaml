name: Masthead
about: A whaler's lookout with nothing left to look out for. Shoots from under a grey tarpaulin, a long way off, and folds if you reach her.
pl: 9
rank: elite
tags: [tallymen, human, criminal]
personality: {like: coward, nerve: 0.4}
tactics: sharp
stats: {accuracy: 12, defense: 8, force: 10, resistance: 7, tenacity: 8}
measures: {range: 3, scope: 2}
skills: {perception: 12, stealth: 12}
advantages: [Precise Attack (Cover), Improved Critical 2]
powers:
  Tarpaulin: Concealment (Blending; Enduring; Augmented)
upgrades:
  Harpoon Rifle:
    limits: Removable (Attack, Disarm, Take Away)
    powers:
      Harpoon: Attack (Contact/Physical; Injury Tree; Piercing; Ranged, Brutal 2, Penetrating)
utilities: [Climbing 2, Swinging, Extended (Vision)]
natural: [powers, utilities]
