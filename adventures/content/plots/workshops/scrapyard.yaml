label: Search the scrapyard where the failures were dumped.
title: Rejects
text: Nothing works first time. The earlier attempts went to Kettle's yard, by night, and are somewhere in a hill of dead cookers. The crane is feeding the hill to the crusher, and its driver is wearing earmuffs.
goal: Dig out a prototype, and see why it failed.
peril: Sliding Scrap
ways:
  perception: Spot the thing that is not a cooker
  prowess: Burrow in
  expertise: Piece the fragments together
  investigation: Work out the spot from the weighbridge book
win: There are five of them, and they all broke in the same place.
lose: You get away with a handful of bits, which may be from a doomsday device or a spin dryer.
