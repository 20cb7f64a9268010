label: Trace a scrap of cloth to its tailor.
title: Bespoke
text: The scrap is fireproof, and beautifully hemmed. It can only have come from Haddad and Daughter, upstairs in Thimble Court, who dress both sides and keep separate waiting rooms. The Daughter looks at what you are wearing, and closes her eyes for a moment.
goal: Learn who ordered the cloth.
ways:
  persuasion: Submit to a fitting, and chat
  perception: Read the labels on the dummies
  stealth: Step into the wrong waiting room
  investigation: Match it in the pattern books
win: '"Clients will talk, with their arms out," she says, through a mouthful of pins. "That one cried."'
lose: You come away with a rumour, and an estimate. It is hard to say which is less believable.
