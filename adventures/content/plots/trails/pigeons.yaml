label: Intercept their messages.
title: Pigeon Post
text: They do not trust the telephone. Orders go by pigeon, from a loft in the Ropewalks, in a code based on the tide tables. You have the loft to yourself until the owner gets back from the pub.
goal: Read the orders.
time: true
ways:
  investigation: Break the code
  expertise: Go at it with the almanac
  perception: Read the dents in the message pad
  treatment: Calm a bird enough to get at its leg
win: It comes out all at once, with a date, a place and a note about which door to use.
lose: You get it to say several things, depending on the tide.
