title: At a Respectful Speed
text: They have used a hearse, and the traffic is making way for it. It turns into Cemetery Road at sixty, shedding wreaths.
goal: Catch the hearse.
against: The hearse
ways:
  prowess: Cut across the graves
  perception: Follow the petals
  deception: Get a real funeral to pull out in front
  flight: Drop on the roof
win: It ends in a yew hedge. You get the lid off, and [expert] sits up with a good deal to say.
lose: At the crematorium there are five hearses, all alike. By the time you have apologised to four families, the fifth has gone on to [hideout].
