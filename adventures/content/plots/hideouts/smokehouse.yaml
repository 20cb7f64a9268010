place: the Number Three smokehouse
title: Kippered
text: 'The Number Three smokehouse is still working, which is the beauty of it: nobody can see in, and nobody wants to. Forty thousand herring hang in the brown gloom. Between the rows, dimly, move [crew].'
ground: {like: works, cover: [a rack of kippers, a sawdust bin]}
ways:
  stealth: Keep to the thick of the smoke
  prowess: Climb down through the louvres
  perception: Go by ear
  deception: Walk in with a tray on your head
