clue: A cleaner still does [site] every day, and nobody has dared to stop her.
label: Go in with the cleaner.
title: Mind My Floor
text: Mrs Eze has noticed that there are criminals about, because of the marks. She is prepared to consider an assistant. She looks at your hands, and asks what you would use on brass.
goal: Satisfy Mrs Eze.
ways:
  persuasion: Be humble
  expertise: Know about brass
  stealth: Fit in the trolley
  insight: Sympathise about the marks
win: Nobody looks at a person with a mop. You get to within ten feet.
lose: She tells you that you have missed a bit, loudly, by name.
