titles: [Outlook Unsettled, Scattered Showers]
aim: hold
plan: keep a hurricane on a leash over the city
site: the Observatory dome
test:
  title: Local Weather
  text: |
    There is a thunderstorm in Albion Crescent. It is eighty feet across, and the rest of the city is having a lovely afternoon.
    It has taken the roof off number twelve, and is working its way along the even numbers towards the old people's home.
  goal: Clear the home before the storm gets there.
  peril: Flying Slates
  ways:
    prowess: Carry them out in their chairs
    persuasion: Get them to leave in the middle of bingo
    perception: Time your runs between the gusts
    expertise: Earth the lightning through the railings
  win: The last resident is out, with her card, when the storm stops as if switched off. A kite comes down out of it, on a copper string.
  lose: You get them into the cellar, and the home comes down on top. They are dug out by teatime. Far off, something is reeled in.
theft:
  title: The Admiral's Glass
  thing: the Admiral's barometer
  place: the Yacht Club
  ground: {like: hall, cover: [a trophy cabinet, a leather sofa], crowd: Steward}
  lead: "That storm was steered, but somebody had to wait weeks for it to come along. The Admiral's barometer, at the Yacht Club, works the other way round from most: move the needle, and the weather follows. Members are asked not to tap it."
  without: Without the barometer they have had to take what weather there was, and it is mostly drizzle.
kidnap:
  title: The Kite Maker
  name: Jun Takeda
  about: Makes kites. One has been up since 1988.
  lead: The kite over Albion Crescent was coming apart at the seams. One that could hold a real storm would have to be made by Jun Takeda, who has had one up since 1988 and pays rates on it.
  taken: The shop is empty, and a string leads out of the door and down the street, unwinding fast.
  without: The kites are not Jun Takeda's, and one of them has already turned inside out.
truth: Albion Crescent was a model. A full-sized hurricane is being reeled in to the Observatory dome, to be kept over the city until it does as it is told.
flaw: The storm wants to leave. All the kite strings come down to one winch, with one ratchet.
eve: The sky goes the colour of a bruise, and starts to turn. The gulls have all walked inland. From the slit of the Observatory dome, nine copper strings go up into the middle of it.
climax:
  title: The Eye
  text: Up here it is perfectly calm. The wall of the storm goes round you, with a bus shelter in it. At the winch, with sparks crawling up both arms, is [villain].
  ground: {like: roof, cover: [the great telescope, a winch housing], crowd: Astronomer}
  hazard: Earthing Lightning
late: The skirt of the storm has already touched down, and is unpicking the New Estate.
wreck: The wind rolls you across the leads and drops you beside the winch. The ratchet is about the size of a thumb.
victory: The hurricane bolts for the open sea like a dog let off in a park. Next day it rains in the ordinary way, on everybody, and people stand out in it.
cost: Four hundred roofs went with it. The New Estate is a town of blue tarpaulins, and will be until spring.
defeat: |
  It hangs over the Town Hall for nine days, growling, until the last paper is signed.
  The weather is excellent after that. It is announced a week ahead, with the prices.
