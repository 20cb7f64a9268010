label: Answer an advertisement for henchmen.
title: Situations Vacant
text: '"Strong persons wanted, evenings, no questions." The interviews are over a chip shop, and are being done by an agency. There are six ahead of you on the stairs, one of whom you have arrested twice.'
goal: Get far enough to learn who the client is.
against: The interviewer
ways:
  deception: Invent a life of crime
  prowess: Shine in the practical
  stealth: Read the file while she is making tea
  intimidation: Ask the questions yourself
win: You are offered the job, and a leaflet called Our Founder's Vision. It is very frank.
lose: They will keep your details on file. All you have is what was being said on the stairs.
