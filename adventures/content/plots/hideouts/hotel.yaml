place: the Grand Hotel
title: The Winter Garden
text: The top floor of the Grand has been taken by a party who do not want their beds made. They have the old roof garden, with its dead palms, and they have put [crew] on the lift.
ground: {like: roof, cover: [a bandstand, a row of dead palms]}
ways:
  deception: Be room service
  prowess: Take the drainpipe
  persuasion: Get round the housekeeper
  flight: Arrive from above
