label: Look into a drill hall that is booked every night.
title: Dress Rehearsal
text: The booking is for a country dancing society. Through the skylight you can see [crew] going through the same movements over and over, round an outline chalked on the floor. The skylight is very old, and is taking your weight under protest.
goal: Work out what they are rehearsing.
peril: Breaking Glass
ways:
  perception: Learn the outline by heart
  insight: Read the purpose in the moves
  stealth: Get down among the rafters
  investigation: Match the shape to a building
win: On the fourth run-through you recognise the floor plan, and your stomach turns over. There is one side that they never guard.
lose: You have to leave before the end. It could be any of several places, or a reel.
