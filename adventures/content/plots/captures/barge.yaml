title: Out with the Rubbish
text: You wake in a net, on top of four hundred tons of the city's leavings, going down the estuary behind a tug. At the bar, the bottom of the barge opens. The gulls are looking at you in a considering way.
goal: Get off the barge before the bar.
time: true
ways:
  perception: Find something sharp
  prowess: Tear the net
  expertise: Flash a tin lid at the tug
  stealth: Slip through the mesh a limb at a time
win: The tug's crew put you ashore, at the end of a long pole.
lose: You go down with the rest, come up by yourself, and have a very long swim.
