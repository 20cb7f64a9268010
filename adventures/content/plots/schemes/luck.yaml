titles: [Chapter of Accidents, Seven Years]
aim: money
plan: drain the luck from forty thousand people, and stake it all on one bet
site: the Athletic ground
test:
  title: One Thing After Another
  text: |
    In Ladder Lane a man slips on a fish, and grabs a rope, which lets go a piano. The piano misses a nun and hits a hydrant. Everybody in the street is having the worst day of their lives, at once, and it is building up to something.
    At the bottom of the hill, a firework van has stalled beside the petrol station.
  goal: Break the chain of accidents before it reaches the van.
  against: Sheer bad luck
  ways:
    perception: See what is going to happen next
    prowess: Get there first and catch things
    intimidation: Make everyone stand perfectly still
    expertise: Get the van started
  win: You catch the last rolling barrel an inch from a dropped cigar. Every door in the lane has a new horseshoe on it, points down, and wired to the next.
  lose: Nobody is killed, which in the circumstances is odd. The display is seen in three counties, and there is not much lane left to search.
theft:
  title: The Widow's Sixpence
  thing: the sixpence jar
  place: the Seamen's Chapel
  ground: {like: hall, cover: [a box pew, a model ship], crowd: Verger}
  lead: "The luck that was drawn out of Ladder Lane leaked away by nightfall. There is one vessel known to hold it: the jar in the Seamen's Chapel, where every sailor who ever came home against the odds has left a sixpence."
  without: With no jar to keep it in, the luck is running out over the floor, and you have trodden in some.
kidnap:
  title: The Unluckiest Man Alive
  name: Osric Tench
  about: Has been struck by lightning six times, twice indoors.
  lead: Luck flows like water, towards the lowest point. The lowest point in Saltmarket is Osric Tench, who has been struck by lightning six times, and somebody has been measuring him.
  taken: The kidnappers had the wrong address, but he happened to be visiting.
  without: Without Osric Tench to prime it, the pump is only sucking air.
truth: Ladder Lane was a trial bore. Every turnstile at the Athletic ground has been wired, and on cup night forty thousand people will be drained of luck, to win one enormous bet. Then they will all try to go home.
flaw: The circuit ends in one big horseshoe over the players' tunnel. Turn it points up, and it all runs back.
eve: It is cup night, and forty thousand people are clicking through the turnstiles of the Athletic ground. Each one shivers slightly. The old wooden stand has never been so full, or looked so much like kindling.
climax:
  title: Injury Time
  text: Under the main stand, the roar comes down through the boards like weather. Wires run in from every gate. In the middle of them, glowing with other people's good fortune, is [villain].
  ground: {like: vault, cover: [the pitch roller, a stack of advertising boards], crowd: Groundsman}
  hazard: Falling Timber
late: Overhead, things have begun to go wrong. You hear a crossbar come down, and then a floodlight.
wreck: You have tripped over your own feet, and rolled into the players' tunnel. Above you hangs a horseshoe the size of a door.
victory: The luck goes home with a sound like a sigh. Saltmarket Athletic win, off the referee, and for a week everybody's toast lands butter side up.
cost: The east terrace never got theirs back. You can tell them by the plasters.
defeat: |
  The bet comes in at two million to one, and breaks every bookmaker on the coast. You hold up the main stand until the last of the crowd is out, and then it falls on you.
  Athletic lose, too.
