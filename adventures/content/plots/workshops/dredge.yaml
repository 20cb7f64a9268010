label: Dive for what they threw in the dock.
title: Full Fathom Two
text: A night fisherman saw something heavy go off the end of Coal Wharf, still fizzing. It is under twelve feet of water and four of something else, and the sluices are open, so that the whole dock is trying to leave.
goal: Bring it up in one piece.
peril: Undertow
ways:
  prowess: Go down and feel about
  perception: Follow the bubbles
  expertise: Rig a grapple
  persuasion: Borrow the fisherman, and his boat
win: It is a working model, a foot long. You try one or two things on it, and the third makes it stop.
lose: You bring up some of it, and some of a pram, and cannot be sure where one ends.
