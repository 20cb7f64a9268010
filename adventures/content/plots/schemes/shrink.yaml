titles: [Small Mercies, Not to Scale]
aim: money
plan: bottle the Old Harbour, people and all, and sell it to a collector
site: the Netherdock glassworks
test:
  title: The Missing Trawler
  text: |
    The trawler Good Intent has vanished from her berth, and left her mooring ropes hanging. A small boy tugs at your sleeve. He has found a toy boat in the gutter, he says, and it is swearing.
    It is five inches long, with a crew of six, and it is being carried briskly towards the storm drain.
  goal: Save the Good Intent from the drain.
  time: true
  ways:
    prowess: Dive through the traffic after her
    perception: Spot her among the litter
    expertise: Dam the gutter without swamping her
    persuasion: Get the whole street to mind its feet
  win: You put her in a horse trough, where at dusk she abruptly resumes her size. The skipper describes a green light, and a lens on a tripod.
  lose: She goes down the drain with all hands. At dusk she resumes her size, in the main sewer, and the crew are in no state to be witnesses.
theft:
  title: The Wrong End
  thing: the spyglass
  place: Lovibond's auction rooms
  ground: {like: hall, cover: [a wardrobe, the rostrum], crowd: Porter}
  lead: The trawler only stayed small until dusk. For keeps, it would take Commodore Fell's spyglass, through the wrong end of which he once looked at an island. It is lot 114 at Lovibond's auction rooms, and so is the island.
  without: Without the spyglass they are using opera glasses, and can only do a bit at a time.
kidnap:
  title: The Glassblower
  name: Signe Achterberg
  about: Blows bottles for ships, and can hold a breath for six minutes.
  lead: Anything made that small needs keeping under glass, in one piece, with no seam. An order has gone round for a bottle nine feet long. Signe Achterberg is the only one with the lungs, and she said no.
  taken: Her pipe is on the studio floor, with a bubble still cooling on the end.
  without: The bottle is not Signe Achterberg's work, and has been mended with tape.
truth: The trawler was a sample. A collector abroad has ordered the whole Old Harbour, inhabited, and it is to be bottled from the Netherdock glassworks on regatta day.
flaw: Nothing stays small until the cork is in, and there is only the one cork.
eve: It is regatta day, and everyone you know is down at the Old Harbour in a hat. Across the water, a shutter has gone up in the cone of the Netherdock glassworks, and something green is being focused.
climax:
  title: The Bottle
  text: The furnaces are roaring. On a cradle lies a bottle as long as a rowing boat, with a little blue plaster sea in it, all ready. Stooped at the eyepiece is [villain].
  ground: {like: works, cover: [a furnace, crates of bottles], crowd: Glass hand}
  hazard: Molten Glass
late: The fish dock is in the bottle already. You can hear it, like a wasp.
wreck: You have landed in the packing straw. Something is digging into your back, and it is a cork the size of a hatbox.
victory: The green light goes out, and the regatta carries on being rained on at its proper size. The collector is sent a postcard.
cost: The fish dock came back at about nine-tenths. The people there bang their heads on everything, and do not find it as funny as visitors do.
defeat: |
  Where the Old Harbour was, there is a very clean bay. Customs stop the bottle at the border, a month later, and the people are got out with tweezers. The money has gone by then, and the harbour has never been quite the right size since.
  They had put up a tiny banner, facing outwards. It had your name on it, and HURRY UP.
