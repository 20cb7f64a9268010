name: Auntie Ledger
about: Runs the Tallymen from the back of a tea shop, and everybody owes her something. Calls in debts across the room, and makes her hirelings better than they are.
pl: 11
rank: boss
tags: [tallymen, human, criminal, magic]
personality: tactician
tactics: sharp
stats: {accuracy: 12, defense: 10, force: 11, resistance: 11, tenacity: 12}
measures: {range: 1}
skills: {insight: 15, intimidation: 15, persuasion: 10}
advantages: [Leadership, Inspire 2, Daze, Fearless]
powers:
  Line of Credit: Bestow (Force +1; Magic; Ranged, Reduced Action)
arrays:
  Accounts:
    Compound Interest: Attack (Afflict/Mystical; Fatigue Tree; Magic; Ranged, Progressive, Cumulative)
    Foreclose: Attack (Afflict/Mystical; Dazing Tree; Magic; Ranged, Forked, Brutal, Cumulative)
utilities: [Steal Luck, Manipulate Immunity]
