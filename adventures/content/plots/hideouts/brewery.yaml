place: Gosling's brewery
title: The Mash House
text: Gosling's brewery shut the year that they changed the recipe. The smell has stayed on. Catwalks run between copper vats as big as chapels, and along the catwalks, at regular intervals, go [crew].
ground: {like: works, cover: [a copper vat, a stack of barrels]}
ways:
  stealth: Go in inside a barrel
  prowess: Swing along under the catwalk
  expertise: Let off steam at the far end
  investigation: Find the draymen's door
