plot wrong door:
  about: A false lead is followed.
  rows:
    - You go into [decoy] through a window, at speed, and find a caretaker eating an egg. He has never heard of [expert]. That leaves [hideout], and the night half gone.
    - There is certainly something going on at [decoy], and it is a surprise party. You apologise to everyone, pay for the cake, and set off for [hideout], hours late.
    - You search [decoy] from top to bottom, and find a family of owls. It was [hideout] after all, and by now they will have heard that you are looking.
    - You watch [decoy] until dawn, when the suspicious figure turns out to be a coat. So it is [hideout], and you have given them a night's work.
    - 'Someone has been to [decoy] before you, and has left a note: WRONG. You make for [hideout], composing replies.'
