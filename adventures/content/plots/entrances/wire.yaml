clue: A forgotten telegraph cable runs to [site], high over the heads of the watch.
label: Go in along the old cable.
title: The High Wire
text: It was put up for a jubilee and never taken down. It sags a good deal in the middle, where the starlings sit, and the middle is directly over the sentries.
goal: Cross without waking the starlings.
ways:
  prowess: Go hand over hand
  stealth: Inch past the birds
  expertise: Rig a pulley
  flight: Merely pretend to use the cable
win: You step off at the far end, above and behind everybody.
lose: Four thousand starlings go up at once, and there you are.
