name: Try-Your-Strength
about: The pier's strongwoman, who will stop haunting it as soon as somebody beats her. Gets angrier with every hit that she takes, and then rings the bell.
pl: 11
tags: [pier show, spirit]
personality: {like: brute, targets: strongest, nerve: 1}
tactics: average
stats: {accuracy: 11, defense: 8, force: 13, resistance: 14, tenacity: 12}
measures: {strength: 10}
skills: {prowess: 15, intimidation: 10}
advantages: [Power Attack, Takedown, Disruptive Attack]
powers:
  Mallet: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Cumulative, Reliable)
  Ring the Bell: Enhance (Attack; Brutal 2; Buildup 9 [Start -3, Drain -3, Gain by Being Hit])
  Is That All: Defend (Resistance; Augmented; Absorb [Force])
utilities: [Leaping, Defiance]
