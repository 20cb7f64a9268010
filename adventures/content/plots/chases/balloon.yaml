title: Going Up
text: Over the rooftops rises an advertising balloon in the shape of a pork pie, with a basket, and an argument going on in the basket. Its rope is trailing across the slates.
goal: Catch the rope.
peril: Chimney Pots
ways:
  prowess: Run the ridges
  perception: Read the wind, and get ahead
  expertise: Snag it with the tram wires
  flight: Go straight up
win: You take a turn round a steeple, and haul. The crew go over the side, and [expert] is handed down.
lose: The rope goes through your hands. You watch the pie dwindle, and come down at last on [hideout].
