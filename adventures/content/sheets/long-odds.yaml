name: Long Odds
about: A bookmaker's runner who won something from a stranger and cannot give it back. Accidents happen to his enemies, and his friends get the breaks.
pl: 10
tags: [hero, human, magic]
stats: {accuracy: 11, defense: 13, force: 10, resistance: 8, tenacity: 11}
measures: {range: 1}
skills: {deception: 15, insight: 10, persuasion: 7, stealth: 5}
advantages: [Improved Critical 3, Redirect, Set-Up, Seize Initiative, Teamwork, Extraordinary Effort]
powers:
  Hot Tip: Aid (Ranged, Reduced Action)
arrays:
  The Book:
    Freak Accident: Attack (Impose/Physical; Dazing Tree; Magic; Ranged, Indirect, Cumulative, Homing, Dangerous 2)
    Losing Streak: Attack (Impose/Mystical; Impairment Tree; Magic; Ranged, Forked, Battering, Cumulative, Insidious)
utilities:
  - Lucky Streak
  - Stock Luck
  - Steal Luck
  - Save Luck
  - Share Luck
  - Spread Luck
  - Augmented Reroll
  - Temporal Reroll
  - Temporal Negation
  - Critical Immunity
  - Temporal Bonus
  - Danger Sense
  - Hazard Immunity (Falling)
stunts:
  - "Falling Piano: Attack (Flash/Physical; Dazing Tree; Bludgeoning; Ranged, Brutal 2)"
  - Defense +1
complications:
  - {name: The house wins, text: The stranger is in the crowd and has come for the interest., condition: Impaired}
  - name: An outstanding account
    kind: enemy
    person: Short Measure
    text: The Tallymen have worked out who broke their book, and would like it back by weight.
  - name: The old firm
    kind: relationship
    person: Honest Sal Pruitt
    cap: 40
    text: Sal gave you your first satchel, and has come along to take bets on you.
