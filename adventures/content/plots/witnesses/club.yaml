label: Get into the club where villains drink.
title: Members Only
text: The Black Spot is down some steps behind the Customs House. It has a cloakroom for weapons and a rule against monologues. Whoever is hiring this month will be the talk of the bar, and the doorman has a photograph of you with darts in it.
goal: Overhear the name before you are recognised.
against: The doorman
ways:
  deception: Go as somebody's new henchman
  stealth: Listen from the dumb waiter
  perception: Read lips through the area window
  intimidation: Walk in as yourself and order a milk
win: They are being rather catty about it. Everyone knows who, and everyone knows why, and they think it is unprofessional to care so much.
lose: You catch half a sentence before the piano stops. You leave by the coal hole.
