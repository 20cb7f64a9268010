name: Lumper
about: Unloads whatever the Tallymen say did not arrive. Comes at you with a cargo hook, and brings friends.
pl: 5
rank: minion
tags: [tallymen, human, criminal]
personality: {like: brute, obedience: 0.5, nerve: 0.6, breaks: flee or surrender}
tactics: sloppy
stats: {accuracy: 6, defense: 4, force: 7, tenacity: 3}
measures: {strength: 2}
skills: {prowess: 5}
advantages: [Teamwork]
powers:
  Cargo Hook: Attack (Contact/Physical; Injury Tree; Piercing; Battering)
natural: [powers]
