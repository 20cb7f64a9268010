title: Water in the Subway
text: Somebody has opened the river door of the foot tunnel, with the evening shift halfway through. The lights have gone. From the top of the stairs you can hear two hundred people being sensible, and the water getting louder.
label: Go down into the tunnel.
goal: Get the shift out of the tunnel.
peril: Rising Water
ways:
  prowess: Force the river door shut
  persuasion: Get them singing, and walking
  perception: Find the stragglers in the dark
  expertise: Start the old pumps
win: They come up in a chain, holding each other's belts. The shop steward, [bystander], moves a vote of thanks, and is a person who remembers.
lose: The last thirty spend an hour with their faces against the roof before the divers come.
