place: the Corporation Baths
title: The Deep End
text: The Corporation Baths have been dry since the cuts. There is a light in the deep end now, and [crew] are patrolling the gallery. Every sound you make comes back four times.
ground: {like: hall, cover: [the diving stage, a row of cubicles]}
ways:
  stealth: Go from cubicle to cubicle
  prowess: Come up through the drain
  deception: Throw your voice into the Turkish bath
  perception: Learn the rounds by their echoes
