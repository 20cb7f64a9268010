clue: The password at [site] is "marmalade", and they never change it.
label: Try the password.
title: Marmalade
text: A slot opens at eye level, and you say it. There is a pause. It seems that there is a second part, and that the eyes in the slot are not too sure of it either.
goal: Bluff out the rest.
against: The doorkeeper
ways:
  deception: Say something with confidence
  insight: Get the doorkeeper to prompt you
  intimidation: Ask who is in charge of this door
  persuasion: Agree that it is a stupid system
win: The bolts go back, and you are asked to wipe your feet.
lose: The slot closes, and a bell begins to ring. You use the door anyway.
