titles: [Light Fingers, What Goes Up]
aim: money
plan: make the Mint weightless, and tow it out to sea
site: the Mint
test:
  title: Market Day
  text: |
    The cabbages go first. They rise from the stall in good order, followed by the stall. Then everything within twenty yards of the market cross lets go of the ground, including a class of infants, roped together for safety.
    They are at the height of the gutters, and delighted. It is not going to last.
  goal: Get the children down before their weight comes back.
  time: true
  ways:
    prowess: Go up the cross and catch the rope
    persuasion: Get them to hold hands and swim
    expertise: Rig the awnings as a net
    flight: Fly up and tow them in
  win: The last infant is handed down just as it starts to rain cabbages. The cobbles round the cross have been painted with something silvery.
  lose: The awnings take most of them, and you take the rest. There are two broken arms, and by the time the ambulance has gone, someone has scrubbed the cobbles.
theft:
  title: The Standard Pound
  thing: the Standard Pound
  place: the Assay Office
  ground: {like: hall, cover: [a great pair of scales, a clerk's desk], crowd: Assayer}
  lead: "The paint in the market was made with filings from something that decides what things weigh. The rest of it is in the Assay Office, under three glass domes: the city's Standard Pound, from which all its other pounds are copied."
  without: Without the Standard Pound the paint is thin, and the building is rising at one corner only.
kidnap:
  title: The Tug Master
  name: Captain Ines Dacosta
  about: Can park a liner in a gale, and talks to it throughout.
  lead: "Making a thing float is easy compared with steering it. Somebody has been asking round the pilots' bar who could tow nine thousand tons through a crosswind, and everyone gave the same name: Captain Ines Dacosta."
  taken: Her tug is going round in slow circles in the basin, with a mug of tea on the wheelhouse shelf.
  without: With no Captain Dacosta, the tow ropes have been tied by someone who learned on parcels.
truth: The market was a test patch. The same paint has been going onto the foundations of the Mint for weeks, and on the next east wind the whole building is to be towed out to sea.
flaw: The paint washes off. There is a fire tank on the roof of the Mint, with one bung.
eve: The wind goes round to the east at four. At five, a crack runs neatly all the way round the bottom of the Mint, and a cat that was asleep on the step is left behind.
climax:
  title: Above the Mint
  text: The roof tilts gently under your feet. Hawsers run from the chimneys away into the cloud, and at the front parapet, like a figurehead, stands [villain].
  ground: {like: roof, cover: [a chimney stack, a skylight], crowd: Night watchman}
  hazard: Whipping Hawser
late: The rooftops are already sliding by below. You have just taken the weathervane off St Bride's.
wreck: You slide down the leads and fetch up against something that sloshes. It is the fire tank.
victory: The Mint comes down like a duchess sitting, eleven feet from where it was. It is thought cheaper to move the street.
cost: It shed a good deal of masonry on the way, and most of Coin Lane is living in the drill hall.
defeat: |
  You come down in a tree. From there you watch the Mint go out over the bar, all its windows lit, turning slowly in the sunset.
  Wages are paid in promises that month. Children stand round the hole and drop things in.
