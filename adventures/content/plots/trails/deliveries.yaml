label: Follow the lorries.
title: Goods Inward
text: Every night this week, an unmarked lorry has left the Brickfields low on its springs and come back empty. Tonight you are behind it. The driver has been told to watch the mirror, and goes twice round every roundabout.
goal: Stay with the lorry to the end.
against: The driver
ways:
  stealth: Ride on the tailboard
  prowess: Keep up by the rooftops
  investigation: Work out the route from the mud on it
  flight: Watch from a thousand feet
win: You see where it goes, and what comes off it, and the whole thing falls into place.
lose: It goes into a tunnel, and three come out.
