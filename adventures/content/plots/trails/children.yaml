label: Consult the children who play where they should not.
title: The Irregulars
text: The Gasworks End Murder Club has seven members, and its president is ten. They have been everywhere in the city that has a sign on it. They receive you in a dead bus, and want to know what is in it for them.
goal: Strike a bargain with the Club.
against: The president
ways:
  persuasion: Negotiate as between equals
  prowess: Do the dare
  deception: Bet that they do not know
  insight: Notice who is bursting to tell
win: They have known for a fortnight, and have drawn a map, in crayon, with a cutaway.
lose: They tell you a great deal. Some of it has a dragon in it.
