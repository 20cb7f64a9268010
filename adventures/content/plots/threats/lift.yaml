title: Between Floors
text: The message says only that [dear one] is in the lift at the Provident Building, and that you might like to drop whatever you are doing. The lift is at the eleventh floor. Three of its four cables have been cut.
goal: Get [dear one] out of the lift.
peril: Whipping Cable
ways:
  prowess: Go down the shaft
  expertise: Set the brakes by hand
  persuasion: Talk [dear one] up through the hatch
  flight: Come up from underneath
win: It falls empty. Whoever cut the cables left in a hurry, without their bag.
lose: The brakes catch at the second floor. You spend two days in a hospital corridor, which is just what was wanted.
