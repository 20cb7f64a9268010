titles: [Green Shoots, Overgrowth]
aim: hold
plan: choke every road and channel into the city with a weed that obeys
site: the Great Gasholder
test:
  title: The Allotments
  text: |
    Something has come up on plot nineteen. It came up at seven, and by half past it has eaten the shed. It is a kind of kelp, except that it is on land and has just turned to look at you.
    Mr Abara, who only came to water his leeks, is about twelve feet up in it.
  goal: Cut Mr Abara out of the weed.
  peril: Lashing Fronds
  ways:
    prowess: Tear your way up to him
    expertise: Mix something nasty from the other sheds
    perception: Find the root
    stealth: Move too slowly for it to notice
  win: It dies all at once, smelling of low tide. It was growing from a numbered pot, and the number is 1.
  lose: It drops him when it has finished growing, from a height, and slithers off down a drain with its pot.
theft:
  title: The Sargasso Pearl
  thing: the seed
  place: the Seed Bank
  ground: {like: vault, cover: [a bank of freezers, a sorting table], crowd: Botanist}
  lead: The thing on the allotments was only a cutting, and lived for an hour. The seed that it was shaved from is in the Seed Bank. It is the size of a bowling ball, and the staff have learned not to hum near it.
  without: Without the seed it has been grown from cuttings, and is yellow at the edges.
kidnap:
  title: Best in Show
  name: Dilys Garrity
  about: Has won the marrow cup nineteen times, by talking to them.
  lead: Growing the weed is one thing, and making it mind is another. Dilys Garrity has won the marrow cup nineteen years running by a method that she describes as being firm with them.
  taken: Her greenhouse door is off its hinges, and all the tomatoes are pointing the same way.
  without: With no Mrs Garrity to speak to it, the weed is not listening to anybody.
truth: The allotment was a seed tray. The full-grown weed is being raised in the Great Gasholder, and at the spring tide it will close every road and channel into the city.
flaw: It is a sea plant, and fresh water bursts it. The gasholder has a sprinkler main.
eve: The drains have been backing up all day, with something green. On the spring tide the Great Gasholder begins to rise in its frame, though there has been no gas in it for years.
climax:
  title: The Hothouse
  text: It is like standing inside a cabbage. Fronds as wide as roads go up into the dark and out through the rivet holes. On a kind of throne near the root, holding a watering can, is [villain].
  ground: {like: works, cover: [a knot of root, sacks of fishmeal], crowd: Labourer}
  hazard: Stinging Fronds
late: It is already over the swing bridge. You can hear the girders going, one by one.
wreck: A frond has you by the ankle, and is hoisting you into the roof. A red pipe goes by, with a wheel on it.
victory: The weed slumps into the streets, four thousand tons of it. It turns out to be marvellous for leeks, and Mr Abara takes the cup.
cost: It took the swing bridge with it. Until there is a new one, Pickle Island goes to work by rowing boat.
defeat: |
  By morning there is a green wall round Saltmarket, with one gate in it, and a queue.
  It dies back in the first frost, but the council has given in long before. You still find shoots in the sink.
