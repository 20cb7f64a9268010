title: Lost in the Parade
text: They have picked the day of the Lifeboat Parade. Somewhere in a mile of floats is one captive, tied to a mast, and being warmly applauded.
goal: Find the right float before the parade breaks up.
time: true
ways:
  perception: Look for the one who is not waving
  prowess: Go from float to float
  persuasion: Get the drum major to halt
  insight: Ask which entry nobody knows
win: You cut [expert] loose in front of the judges' stand, and are given second prize.
lose: You rescue a mermaid, who is furious. The float that you wanted is found later, parked near [hideout].
