label: Burgle the solicitor who handles their leases.
title: After Hours
text: Jessop, Jessop and Loach will act for anyone, and write everything down. Their office is over the Arcade. The safe is old, the floorboards are musical, and the night porter does his round with a bull terrier.
goal: Read the file before the porter comes by.
against: The night porter
ways:
  stealth: Keep to the edges of the boards
  expertise: Open the safe
  investigation: Find the carbons in the waste basket
  deception: Be a very junior Jessop, working late
win: It is all there, as a schedule of intended use. There is even a plan, with the fire exits.
lose: You leave with three pages from what may be the right file, and without part of your costume.
