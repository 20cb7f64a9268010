place: the harbour fort
title: Palmerston's Folly
text: The harbour fort was built to keep out the French, and has done. Its walls are twelve feet thick. The causeway is dry for an hour at low water, and is watched for all of that hour by [crew].
ground: {like: quay, cover: [a rusted cannon, a heap of shot]}
ways:
  prowess: Go up the seaward wall
  stealth: Wade beside the causeway
  investigation: Look up the old powder hatch
  deception: Arrive with the groceries
