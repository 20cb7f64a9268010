place: Bellamy's department store
title: Closing Down
text: Bellamy's has been having its final week for six years. Behind the whitewashed windows, five floors of dummies stand about in the dusk. Some of the figures in Soft Furnishings are [crew], and it is not easy to say which.
ground: {like: hall, cover: [a perfume counter, a heap of dummies]}
ways:
  deception: Be a dummy whenever they look
  stealth: Go up the dead escalator
  perception: Pick out the ones that move
  expertise: Ride the goods lift
