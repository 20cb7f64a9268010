titles: [Lighting-Up Time, The Other Half]
aim: hold
plan: cut the shadows off the whole city, and drill them as an army
site: the Alhambra picture house
test:
  title: The Bus Queue
  text: |
    There is a flash, like a photographer's, and the shadows of the queue for the number 4 get up off the pavement and walk away. Their owners go grey, and fold at the knees.
    The shadows are heading down Lantern Street in step. The smallest one keeps looking back.
  goal: Get the shadows back to their owners.
  against: The leading shadow
  ways:
    prowess: Run ahead and turn them with a lamp
    persuasion: Coax the small one, and let the rest follow
    stealth: Slip in among them and take the lead
    insight: Guess which is whose by the walk
  win: They go back on like wet socks. Across the road, behind a hole cut in a poster, stands a camera with a blade where the shutter should be.
  lose: You save nine out of twelve. The others lie in the infirmary, perfectly lit from all sides, and whoever took the picture has packed up and gone.
theft:
  title: The Silhouettist's Scissors
  thing: the scissors
  place: the Costume Museum
  ground: {like: hall, cover: [a case of crinolines, a tailor's dummy], crowd: Curator}
  lead: The shadows at the bus stop were torn off, and frayed. A clean cut needs the scissors of Miss Amory, who did silhouettes on the Esplanade until her sitters noticed. They are in the Costume Museum, tied shut.
  without: Without the scissors every shadow has a ragged edge, and they keep catching on things.
kidnap:
  title: The Projectionist
  name: Gus Lindqvist
  about: The last man who can strike a carbon arc.
  lead: A dozen shadows can be taken with a flashbulb. For thousands you would want a carbon arc, and the last man who can strike one is Gus Lindqvist, retired, who has not been out in daylight since 1970.
  taken: His curtains have been pulled down, and he has been carried off in them.
  without: With no Gus to nurse it, the arc is spitting and going out.
truth: The bus queue was a screen test. At the free gala at the Alhambra picture house, the whole audience will lose their shadows, and the shadows will go out and fetch everyone else's.
flaw: A shadow cannot hold its shape in light from all sides. The Alhambra's house lights are on one big switch.
eve: The Alhambra picture house has been shut for years, and tonight it is free. The queue goes twice round the block. The street lamps throw everybody's shadow on the wall, and the shadows are hanging back.
climax:
  title: The Main Feature
  text: You come out behind the screen. On the other side of it, two thousand people are rustling sweet papers. On this side is a lamp the size of a boiler, and a very sharp silhouette, which belongs to [villain].
  ground: {like: hall, cover: [the cinema organ, a stack of film cans], crowd: Usherette}
  hazard: Arc Light
late: The front stalls have already been done. Their shadows are forming fours in the aisle.
wreck: You have gone through a flat and into the prompt corner. Somebody has chalked HOUSE on the wall, with an arrow.
victory: The lights come up, and every shadow in the place dives for its owner's feet. There are a few mistakes. A bishop is said to be very happy with his.
cost: Sixty people went home without one. They keep to the shady side of the street, and tire easily.
defeat: |
  By the end of the week there is a flat, dark policeman on every wall in town, and the council does as it is told.
  They drift home in the end, one by one. Yours was the last, and will not say where it has been.
