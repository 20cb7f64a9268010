clue: A smugglers' passage runs from the cellar of the Jolly Exciseman to [site].
label: Take the smugglers' passage.
title: Brandy for the Parson
text: The landlord moves a barrel and hands you a candle. The passage was dug by men who expected to be followed, and they have left one or two things in it for the Revenue.
goal: Get past the old traps.
peril: Old Deadfalls
ways:
  perception: Watch where you tread
  investigation: Read the smugglers' marks
  expertise: Wedge the works
  prowess: Run, and keep running
win: It ends in a hatch that nobody on the other side knows is a hatch.
lose: The last trap is only a string of tin cans, but it works perfectly.
