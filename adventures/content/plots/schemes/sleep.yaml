titles: [The Long Lie-In, Forty Winks]
aim: money
plan: put the city to sleep by wireless, and empty it at leisure
site: the Beacon Hill transmitter
test:
  title: Quiet on Tanner Street
  text: |
    At five past eight, everyone on Tanner Street falls asleep. The postman is leaning on a pillar box. A woman snores at the top of a ladder. From every kitchen window comes the same soft tune.
    It would be charming, but for the pans on the stoves, and the coal lorry that has started to roll.
  goal: Make the street safe before something gives.
  time: true
  ways:
    prowess: Catch the lorry and run the kitchens
    perception: Spot what will go wrong first
    treatment: Wake the neighbours, and set them to work
    expertise: Pull the street's main fuse
  win: The total damage is one omelette. Every wireless in the street is tuned to a station that does not exist, and on a roof you find the aerial.
  lose: The lorry ends up in the launderette, and two kitchens burn. The tune stops by itself, like someone who has heard enough.
theft:
  title: The Nursery Cylinder
  thing: the wax cylinder
  place: the Sound Archive
  ground: {like: hall, cover: [a rack of gramophones, a listening booth], crowd: Archivist}
  lead: What Tanner Street heard was a bad copy. The original is a wax cylinder in the Sound Archive, sung in 1904 by a nursemaid whose charges all slept until they were nine. It is kept in a box marked DO NOT.
  without: They have had to make do with the copy, and it skips.
kidnap:
  title: The Voice of the Forecast
  name: Marjorie Teal
  about: Reads the shipping forecast. Everybody trusts her.
  lead: A broadcast is no use unless people listen, and there is one voice that all Saltmarket turns up. Marjorie Teal has read the shipping forecast for thirty years. Lately someone has been sending her a script.
  taken: The six o'clock forecast is read by a frightened sports reporter. Miss Teal got as far as the studio steps.
  without: With no Miss Teal to introduce it, half the city has already switched off.
truth: Tanner Street was a sound check. The tune is to go out from the Beacon Hill transmitter after the late forecast, and forty vans are waiting to empty the city while it sleeps.
flaw: The tune only works at its own speed. The turntable has a governor, and with that knocked off it is a polka.
eve: It is nearly midnight, and all over town the wirelesses are warming up for the forecast. On the road up to the Beacon Hill transmitter you pass a long line of empty furniture vans.
climax:
  title: Closedown
  text: The mast hums overhead. At the foot of it a turntable has been set on a card table, with cables running off in all directions, and [villain] is blowing the dust from the needle.
  ground: {like: roof, cover: [a transformer, a cable drum], crowd: Engineer}
  hazard: Live Cable
late: The needle is already down. Below you, district by district, the traffic is coasting to a stop.
wreck: Your eyes are closing, and it is not only the beating. The turntable is four feet away, and you can see the little brass governor going round.
victory: The station goes off the air with a pop. Saltmarket lies awake as usual, worrying about money, and has no idea how nearly that was solved for it.
cost: The hill districts slept for two days, and woke to bare floorboards. They are being very brave about it, at length.
defeat: |
  You have never slept so well. Nor has anyone. The city wakes on Thursday, rosy and refreshed, without a spoon to its name.
  Someone has put a cushion under your head. You keep it, as evidence, and cannot bring yourself to use it.
