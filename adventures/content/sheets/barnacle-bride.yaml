name: Barnacle Bride
about: Waited on the harbour steps for a sailor until the harbour grew over her. Slow and nearly unbreakable, and hitting her takes the skin off.
pl: 9
rank: elite
tags: [low water, undead]
personality: {like: protector, nerve: 1}
tactics: sloppy
stats: {defense: 6, force: 10, resistance: 13}
measures: {strength: 4}
skills: {intimidation: 10, prowess: 5}
advantages: [Improved Interpose, Stalwart Defense]
powers:
  Crust: Defend (Resistance; Augmented; Reciprocate [Bruised, Physical], Withstand)
  Embrace: Attack (Contact/Transformative; Hampering Tree; Cumulative, Brutal)
utilities: [Life Support, Critical Immunity]
