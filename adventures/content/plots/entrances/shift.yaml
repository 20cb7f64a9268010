clue: The watch at [site] changes on the hour, and for three minutes nobody has the north side.
label: Go in as the watch changes.
title: Three Minutes
text: The old watch leaves early, and the new one is late, as in any line of work. Between them lie eighty yards of open ground and a fence.
goal: Cross before the new watch comes.
time: true
ways:
  prowess: Sprint
  stealth: Go from shadow to shadow
  perception: Spot the tripwires
  expertise: Open the fence neatly
win: You are in, with time to get your breath back.
lose: You are on top of the fence when the lamp finds you.
