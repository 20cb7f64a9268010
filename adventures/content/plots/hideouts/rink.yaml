place: the Palais de Danse
title: The Last Waltz
text: The Palais has a sprung floor, so that a step anywhere is felt everywhere. The mirror ball is still going round. By its light you can see [crew], sitting along the wall like people hoping to be asked.
ground: {like: hall, cover: [the bandstand, a stack of gilt chairs]}
ways:
  prowess: Cross by the lighting rig
  stealth: Move with the spots of light
  expertise: Start up the mechanical organ
  insight: Wait for their attention to wander
