label: Lean on the pawnbroker.
title: Three Brass Balls
text: Solly Umber buys anything, and sells what he hears while he is buying it. Today he has the shutter half down and a suitcase on the counter. Somebody has frightened him, and done it better than you usually do.
goal: Find out whom Solly is running from.
against: Solly Umber
ways:
  intimidation: Sit on the suitcase
  persuasion: Promise to see him onto the train
  investigation: Read the week's pledges
  insight: Say names, and watch his hands
win: He writes it on a pawn ticket, since he does not care to say it aloud, and then tells you a good deal more.
lose: He tells you three different things, each on his mother's life, and is out of the back door while you are comparing them.
