title: Ward Nine
text: 'An old safe-breaker is asking for you at the Infirmary, and the sister says not to dawdle. He wants to get something off his chest. You had almost stopped thinking about it: "[thread]" He keeps drifting off to a dance in 1961.'
goal: Hear him out while he can tell it.
time: true
ways:
  treatment: Make him easier
  persuasion: Bring him gently back
  insight: Follow him to the dance
  investigation: Fill in the gaps yourself
win: He gets to the end, and perks up so much that they send him home. It was the same employer then as now.
lose: He falls asleep at the important part, and wakes up having thought better of it.
