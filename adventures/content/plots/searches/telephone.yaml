text: That evening your telephone rings. It is [expert], who has got at a receiver for nine seconds, and wastes four on good manners. Behind the voice there is a noise that you almost know.
goal: Place the noise.
ways:
  perception: Play it over in your head
  expertise: Trace the line
  persuasion: Get round the night operator
  investigation: Walk the city, listening
