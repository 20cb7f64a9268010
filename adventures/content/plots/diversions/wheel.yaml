title: The Big Wheel
text: Someone has taken the pin out of the big wheel on the Esplanade. It has come off its stand, fully loaded, and is rolling along the front at the pace of a trotting horse, with the music still playing. The front ends in four hundred yards.
label: Stop the wheel.
goal: Stop the wheel before the end of the Esplanade.
time: true
ways:
  prowess: Get in front and dig in
  expertise: Steer it into the soft sand
  persuasion: Get the riders to lean back together
  perception: Find something that will hold a cable
win: It stops with one car over the water. The passenger in that one, [bystander], shakes your hand for some time and means it.
lose: It goes into the shallows and lies down. There are a lot of broken collarbones.
