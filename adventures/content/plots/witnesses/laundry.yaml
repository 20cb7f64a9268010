label: Ask at the laundry that does the underworld's costumes.
title: Service Wash
text: Mrs Quill has been getting things out of capes for thirty years, and regards it as a kind of confessional. "I couldn't possibly," she says, folding something with a great many sleeves. She has not, however, asked you to leave.
goal: Get a name out of Mrs Quill.
against: Mrs Quill
ways:
  persuasion: Help her fold, and let her talk
  insight: See which parcel she is not looking at
  stealth: Get a look at the ticket book
  deception: Say you have come to collect
win: "\"I'm saying nothing,\" she says, and pins a ticket to your sleeve. People leave all sorts of things in their pockets."
lose: She gives you some gossip, a cup of tea and a bill for the tea. You cannot tell how much of it was starch.
