titles: [Stop Press, A Minute of Your Time]
aim: money
plan: stop time for an hour on the day of the jewel fair
site: the Corn Exchange clock room
test:
  title: The Held Breath
  text: |
    A window cleaner has fallen off the Provident Building, and has been falling for twenty minutes. He hangs level with the third floor, with his bucket above him. Inside a ring on the pavement, the pigeons are stuck in the air like currants.
    The ring is shrinking.
  goal: Have something soft under him when time starts again.
  time: true
  ways:
    prowess: Empty the bed shop into the street
    persuasion: Get the crowd to give up their coats
    expertise: Work out exactly where he will land
    intimidation: Commandeer a lorry full of wool
  win: He finishes his scream in comfort, and the bucket gets you. At the centre of the ring is a pocket watch with no hands, too hot to hold.
  lose: He lands mostly on the heap, and will be off ladders until Christmas. In the fuss, somebody stoops and takes something from the middle of the ring.
theft:
  title: Harbottle's Fourth
  thing: the chronometer
  place: the Clockmakers' Hall
  ground: {like: hall, cover: [a longcase clock, a display table], crowd: Beadle}
  lead: "Twenty minutes over one pavement burnt out a good watch. There is a better one at the Clockmakers' Hall: Harbottle's fourth chronometer, which keeps such perfect time that it has never been known to give any back."
  without: Without the chronometer it is all running off a kitchen timer, and the air keeps stuttering.
kidnap:
  title: The Clock Winder
  name: Perpetua Voysey
  about: Winds the city's public clocks, and has never been late.
  lead: To stop a whole district, every clock in it must be stopped on the same tick. Only Perpetua Voysey, who winds all sixty, knows how wrong each one is.
  taken: The clock of St Bride's has run down, for the first time in living memory. Her bicycle is lying under it.
  without: With no Miss Voysey to set them, the clocks cannot agree on when to stop.
truth: The window cleaner was an experiment. At noon on the day of the jewel fair, the Corn Exchange clock room will stop the whole quarter for an hour. Not every heart will start again.
flaw: It all hangs on the great pendulum being held still. One good push would do it.
eve: The jewel fair has drawn dealers from eleven countries, and they have all brought their best. It is ten to twelve. You notice that it has been ten to twelve for some time, and look up at the Corn Exchange clock room.
climax:
  title: Noon
  text: The light comes through the back of the dial, and the dust hangs in it without moving. The pendulum has been hauled to one side and tied. Beside it, with all the time in the world, is [villain].
  ground: {like: works, cover: [the going train, a rack of weights], crowd: Apprentice}
  hazard: Grinding Gears
late: The first stroke of noon has sounded, and is still sounding. In the street, nobody is breathing.
wreck: You are falling, very slowly, past the pendulum. It seems a pity not to do something with the time.
victory: Noon arrives all at once, with a bang. The fair goes on, and the whole quarter is four minutes younger than the rest of town, and inclined to be smug.
cost: Two dozen people were stopped for too long. They are out of hospital now, but they lose their place in sentences.
defeat: |
  It is noon, and then it is one, and every case at the fair is empty. All over the quarter, old people are sitting down suddenly.
  You work with the ambulances until dark. You keep thinking what you could have done with that hour.
