label: Go through a workshop that has just been set alight.
title: Still Warm
text: They have finished with the railway arch where the parts were made, and have tidied up with paraffin. The front is well alight. At the back, through the smoke, you can see a drawing still pinned to the wall.
goal: Get a look at the drawing.
peril: Smoke and Flame
ways:
  prowess: Go in low and fast
  perception: Read it from the doorway
  expertise: Knock the fire back with what is to hand
  treatment: Wrap up wet, and pace your breathing
win: It is brown at the edges. Somebody has pencilled an arrow on it, and the words MUST FIX THIS.
lose: It curls up as you reach it. You sketch what you think you saw.
