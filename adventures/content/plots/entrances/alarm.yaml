clue: All the alarms at [site] run off one fuse box, and it is on the outside.
label: Start with the fuse box.
title: The Fuse Box
text: They have spent a fortune on electric eyes, and had them put in by somebody's brother-in-law. The box has nineteen wires in it, all brown.
goal: Put out the alarms, and nothing else.
peril: Stray Current
ways:
  expertise: Trace the circuit
  perception: Listen for the one that hums
  investigation: Make sense of his pencilled notes
  prowess: Pull the lot, and be quick
win: All round the place, small red lights go out. You walk in.
lose: That one was the siren.
