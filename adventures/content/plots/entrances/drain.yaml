clue: A storm drain comes up at [site], behind their lines, and is not on their plans.
label: Go in by the storm drain.
title: The Storm Drain
text: It is thirty inches across, and was built by people who took a pride in brickwork that nobody would see. Every minute or so, something upstream flushes.
goal: Come up inside unnoticed.
peril: Foul Water
ways:
  prowess: Go up it on your elbows
  perception: Time the surges
  expertise: Lift the grating without a sound
  stealth: Wait under the grating for your moment
win: You rise out of the floor behind them, like something in a pantomime.
lose: You arrive with a rush, on a wave, and everybody looks round.
