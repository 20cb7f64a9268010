titles: [Deep Calls, Something Off the Bar]
aim: money
plan: call up the thing that sleeps off the bar, and be paid to send it away
site: the foghorn station
test:
  title: Low Note
  text: |
    Something sounds out at sea, too low to hear, and every crab in the harbour comes ashore. They come up the slipways in a sheet, a foot deep, in a blind panic, and behind them come the congers.
    It is the first fine Saturday of the year, and the beach is full.
  goal: Clear the beach.
  peril: Claws and Teeth
  ways:
    intimidation: Shout "Shark", which is nearly true
    prowess: Ferry people to the promenade
    perception: Find the children behind the windbreaks
    expertise: Make a causeway of deckchairs
  win: Everybody is up on the promenade, counting toes. Under the pier hangs a horn as long as a punt, with its mouth in the water.
  lose: There are ninety bitten, and a donkey has to be fetched off the bandstand. A boat tows something away from under the pier while you are busy.
theft:
  title: The Mouthpiece
  thing: the narwhal flute
  place: the Whalers' Institute
  ground: {like: hall, cover: [a jawbone arch, a try-pot], crowd: Secretary}
  lead: That horn had the volume, but not the accent, and only frightened the small fry. The Whalers' Institute has a flute of narwhal ivory that was played once, in 1822, by the only survivor.
  without: Without the flute, the call has a bad accent, and what is out there is only half listening.
kidnap:
  title: Basso Profundo
  name: Ulric Baptiste
  about: The cathedral's lowest bass. Cows follow him.
  lead: There is a note at the bottom of that call which no machine can hold. Ulric Baptiste, of the cathedral choir, can, and has been asked not to do it near the aquarium.
  taken: Evensong sounds oddly thin. There is a surplice in the road, with a tyre mark on it.
  without: With no Mr Baptiste, the bottom note is being attempted by three men and a drain.
truth: The crabs were running from an echo. At the autumn gales the foghorn station will call up the thing that sleeps off the bar, and the city will be sent a bill for making it go away. Nobody knows how to make it go away.
flaw: Played backwards, the call is a lullaby. The horn runs off a paper roll, which goes in either way up.
eve: The gale arrives on time, but the sea does not rise to it. It lies flat and tight, like a sheet with someone under it. Out on the point, steam is up at the foghorn station.
climax:
  title: The Point
  text: The great horn has been bent down until it dips in the sea, and every note shakes your fillings. A mile out, something like an island has opened an eye. At the valves, in oilskins, is [villain].
  ground: {like: quay, cover: [the compressor house, an upturned boat], crowd: Keeper}
  hazard: Breaking Surf
late: It has started towards the shore. The wave that it pushes has already reached the bathing huts.
wreck: The blast has blown you into the machine room. A roll of punched paper is going past your nose.
victory: The eye closes. The sea goes down by a foot, and a long, warm sigh comes ashore, smelling of the beginning of the world. The crabs go home in ones and twos.
cost: It turned over before it settled, and the Esplanade will have to be built again.
defeat: |
  The city pays, at once, and then learns the rest. The thing lies across the harbour mouth for five weeks, looking in at upstairs windows, and leaves when it is bored.
  It looked at you for most of one afternoon. You got the impression that it had expected more.
