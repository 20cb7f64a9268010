title: A Smell of Gas
text: The main has been cut under the Infirmary, and the basement is filling. Upstairs, a surgeon is two hours into somebody's heart and says that he is not going anywhere. Everyone is walking about in their socks.
label: Go down and stop the leak.
goal: Seal the main.
peril: Coal Gas
ways:
  expertise: Clamp it
  prowess: Fold the pipe over
  perception: Find the stopcock in the dark
  treatment: Rig a mask from the stores
win: The hiss stops. The theatre sister, [bystander], comes down afterwards to look at you, and says that you may call on her at any hour.
lose: They have to carry the whole hospital into the car park, in the rain, and some of it is much the worse.
