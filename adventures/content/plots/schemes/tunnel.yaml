titles: [Mind the Gap, Subsidence]
aim: money
plan: drop the whole of Bank Street into a cavern, vaults and all
site: the abandoned Exchange station
test:
  title: The Shop That Went Down
  text: |
    Pargeter's hat shop goes down like a lift. There is no crash: it simply descends, with its bell tinkling, and leaves a neat square hole between the chemist and the bookmaker.
    Sixty feet below, Mrs Pargeter and two customers are calling up politely. The sides of the hole have begun to trickle.
  goal: Get them up before the shaft falls in.
  peril: Falling Rubble
  ways:
    prowess: Climb down and carry them
    expertise: Shore it up with the chemist's shelves
    persuasion: Organise the street into a rope gang
    flight: Fly them out one at a time
  win: They come up in their new hats. The shop is standing on four hydraulic jacks, and someone down there has been timing it with a stopwatch.
  lose: The shaft closes, and it takes the sappers all night to dig them out. The jacks that the shop came down on have been dragged off into the dark.
theft:
  title: The Survey of 1868
  thing: the survey
  place: the Railway Institute
  ground: {like: hall, cover: [a model viaduct, a plan chest], crowd: Librarian}
  lead: Whoever sank the hat shop was aiming for the bookmaker's. To do better they need the survey of 1868, the one true map of what is under Saltmarket, which the Railway Institute keeps rolled in a lead tube.
  without: Without the survey they have been digging by guess, and half the jacks are under a public lavatory.
kidnap:
  title: The Shot-Firer
  name: Bronagh Pask
  about: Demolishes chimneys, and can drop one on a handkerchief.
  lead: Jacks will lower a building, but something has to cut it loose first. Bronagh Pask once blew the middle storey out of a mill without waking the caretaker, and has been refusing a client all month.
  taken: Her ear defenders are lying in the yard, and one of them has been bitten.
  without: With no Bronagh Pask to lay them, the charges have been put wherever there was room.
truth: The hat shop was a trial. All five banks in Bank Street are standing on jacks, over the abandoned Exchange station, and on quarter day they go down to meet a train.
flaw: Every jack runs off one pump, and the pump has a reverse.
eve: It is quarter day, and the vaults are full. The pavement of Bank Street rings hollow as you walk along it. Warm air is coming from the gates of the abandoned Exchange station, where there has been no train for fifty years.
climax:
  title: Platform Two
  text: The roof has been dug away, and what hangs over you is the underside of five banks. A goods train waits with its doors open. On the platform, watch in hand, is [villain].
  ground: {like: vault, cover: [a hydraulic jack, a luggage trolley], crowd: Navvy}
  hazard: Live Rail
late: The first bank has already landed, and they are unloading it with shovels.
wreck: You have been knocked off the platform, into the cable trench. It leads, you notice, to the pump.
victory: The banks go back up, and end a few inches higher than before, which they mention in their advertising. Mrs Pargeter reopens as a bargain basement.
cost: The Seamen's Savings Bank did not survive the trip. It was the small one, that had ordinary people's money in it.
defeat: |
  The train leaves on time, the first from that station ever to do so. Upstairs, five managers stand in a row at the edge of a trench, holding their keys.
  You walk out along the tunnel, finding a coin every few yards, and hand them all in.
