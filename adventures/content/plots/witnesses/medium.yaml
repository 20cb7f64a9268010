label: Try the fortune teller on the Esplanade.
title: Cross My Palm
text: Madame Zelda has no gift whatever, and so has had to become extremely observant. Everybody with a big night coming visits her sooner or later. She says that the spirits are bound by client confidentiality.
goal: Find out who has been asking about the future.
against: Madame Zelda
ways:
  insight: Do a cold reading of your own
  deception: Go into a trance
  persuasion: Tell her who is going to get hurt
  perception: Spot her card index
win: She takes off the earrings, and tells you in her own voice, which is from Leeds.
lose: She sees a tall stranger, a journey over water, and several other things. One of them may even be a hint.
