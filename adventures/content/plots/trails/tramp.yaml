label: Ask who has been moved on lately.
title: No Fixed Abode
text: The Commodore has slept in every dry corner of Saltmarket, and keeps a guide to them, with stars. Last month he was turned out of a favourite by [crew]. He is in the casual ward now with a bad foot, and a low opinion of people in costume.
goal: Hear what the Commodore saw.
ways:
  treatment: Do something about the foot
  persuasion: Ask for his professional opinion
  insight: Sort the memories from the embroidery
  investigation: Make sense of the guide
win: He lay behind a wall for two nights and heard the lot. He has also kept a way back in, on principle.
lose: He gives you his top five, and will not be drawn on which it was.
