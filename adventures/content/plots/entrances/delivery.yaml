clue: One last delivery is expected at [site], and nobody there knows the driver.
label: Arrive with the last delivery.
title: Sign Here
text: The real driver is happy to sit this one out. His brown coat nearly fits over your costume, and you have a clipboard, which is better than invisibility.
goal: Get waved through.
against: The gate
ways:
  deception: Complain about the parking
  stealth: Ride in among the boxes
  intimidation: Threaten to take it all back
  insight: Pick the one who does not care
win: You are told to put it anywhere, and left alone.
lose: It is going well until somebody notices your boots.
