label: Borrow the debris from the police store.
title: Exhibit A
text: The police swept up everything, and have put it in two hundred numbered bags. Sergeant Blenkin is not allowed to let you touch them. He is going to look for his pen now, he says, and it usually takes him a quarter of an hour.
goal: Make sense of the debris.
time: true
ways:
  investigation: Lay it out as it fell
  expertise: Rebuild it from the scorch marks
  perception: Find the one piece that matters
  persuasion: Suggest that he has lost his glasses too
win: Bag 141 has been mended three times, by someone losing their temper.
lose: He finds his pen. You have a theory or two, and no way of choosing.
