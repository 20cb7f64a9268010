titles: [Personal Magnetism, Small Change]
aim: money
plan: pull every scrap of gold in the city up one hill
site: the top station of the cliff railway
test:
  title: The Rings
  text: |
    Every wedding ring in Chapel Rise sets off up the street at the same moment, and most have people attached. They are being towed along by the left hand, in their slippers. An old gentleman with gold teeth is out in front.
    At the top of the street is the level crossing, and the gates have just closed.
  goal: Get them loose before the express comes through.
  time: true
  ways:
    treatment: Go down the line with soap
    prowess: Anchor the lot of them to a lamp post
    expertise: Find what is pulling, and unplug it
    persuasion: Convince them to let the rings go
  win: The express goes by with a rattle of jewellery. Behind the crossing keeper's hut is a coil of wire the size of a dustbin, furred with earrings.
  lose: The gates hold, mostly, and the casualty ward runs out of finger splints. Whatever was pulling is driven away while you are counting people.
theft:
  title: The Prospector's Friend
  thing: the lodestone
  place: the School of Mines
  ground: {like: hall, cover: [a cabinet of ores, a model pithead], crowd: Demonstrator}
  lead: Ordinary magnets take no interest in gold. The core of that one was a crumb from the Ballarat lodestone, which made one prospector very rich and then fatally heavy. The School of Mines keeps it in a wooden room.
  without: Without the lodestone, the coil is attracting mainly brass, and is covered in doorknobs.
kidnap:
  title: The Armature Winder
  name: Kasia Nettleship
  about: Rewinds tram motors, and knits without looking.
  lead: A coil to reach the whole city would need two hundred miles of wire, laid without one crossed turn. Kasia Nettleship, at the tram works, is the only person who could do it and stay sane.
  taken: Her knitting is on the bench, stopped in the middle of a row. She would never.
  without: The coil was not wound by Kasia Nettleship, and there is a smell of hot varnish.
truth: Chapel Rise was a bench test. A coil forty feet high is hidden in the top station of the cliff railway, and on Lord Mayor's Day it will pull all the gold in the city uphill, through whatever is in the way.
flaw: The coil is mounted on the railway's own car, and only the brake is holding it at the top.
eve: It is Lord Mayor's Day, and the whole Corporation is out in its chains. You notice that they are all leaning slightly the same way. They are leaning towards the top station of the cliff railway.
climax:
  title: The Top of the Cliff
  text: The coil fills the engine shed and hums like a hive. Mattresses have been hung all round it, for the gold to land on. Behind a sheet of armour plate, wearing no jewellery at all, is [villain].
  ground: {like: roof, cover: [the winding drum, a wall of mattresses], crowd: Brakeman}
  hazard: Flying Sovereigns
late: The first watches are coming over the cliff edge, like hail going the wrong way.
wreck: You have rolled into the inspection pit, under the car. The brake lever comes down through the floor.
victory: The hum dies, and all over the city there is a small clink. The Lord Mayor, who had reached the second floor of the Provident Building, is got down with a ladder.
cost: What had already set off went through a good many walls, and some dentistry. Not everybody has had their own ring back.
defeat: |
  It takes eleven minutes, and sounds like the end of the world in a cutlery drawer. Every west wall in Saltmarket is left full of little holes.
  People tie string round their fingers, where the rings were. You notice it on the tram.
