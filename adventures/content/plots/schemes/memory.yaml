titles: [On the Tip of the Tongue, Something in the Water]
aim: hold
plan: dose the reservoir with forgetting, and tell the city afresh who runs it
site: the Highfield pumping station
test:
  title: The Wedding
  text: The bride has got as far as "I" when she stops, and asks the groom if he works here. He could not say. All eighty guests drank the same toast in the same lemon squash, and now they are wandering out of the chapel in their good shoes, towards the ring road.
  goal: Round up the wedding before it reaches the traffic.
  ways:
    persuasion: Tell them kindly who they are
    deception: Announce that you are the tour guide
    treatment: Find what they drank, and what undoes it
    prowess: Head off the fast ones
  win: It wears off in an hour, and he proposes again to be on the safe side. The squash was made up from a standpipe that was not there yesterday.
  lose: It wears off in an hour, by which time there has been a pile-up and the best man is on a train. Nobody can remember where they got the water.
theft:
  title: The Grey Lily
  thing: the grey lily
  place: the Botanic Garden
  ground: {like: hall, cover: [a giant fern, a potting bench], crowd: Gardener}
  lead: The wedding got an hour's worth, from one dried petal. The living plant is in the Botanic Garden, in a locked glasshouse, where it is looked after by a man with his own name written on his sleeve.
  without: Without the lily they are boiling up old petals, and the brew is the colour of weak tea.
kidnap:
  title: The Turncock
  name: Wilf Okonedo
  about: The only person who knows where all the city's water goes.
  lead: The plans of the water mains were lost in the war. They survive only in the head of Wilf Okonedo, senior turncock, who can tell you by listening to a stick which street is having a bath.
  taken: His listening stick is standing upright in an open hydrant, with nobody on the end of it.
  without: With no Wilf to ask, they have so far succeeded in dosing the boating lake.
truth: The wedding was a tasting. The full dose goes into the mains at the Highfield pumping station on Sunday night, and on Monday a blank city will be told who is in charge.
flaw: Salt kills the stuff. The pumping station has a sea-water intake for fires, on a chain.
eve: On Sunday evening the whole city fills its kettle. Up at the Highfield pumping station the beam engine has started, and bill-posters are going round with a face on their posters, turned to the wall until morning.
climax:
  title: The Beam Engine
  text: The great beam nods in the roof. Under it stands a vat of something grey, that you keep forgetting to look at, and beside the vat is [villain].
  ground: {like: works, cover: [the flywheel, a stack of carboys], crowd: Engineman}
  hazard: Grey Steam
late: The vat is a third empty. Somewhere, people are already looking at their own front doors with interest.
wreck: You are face down in a puddle of it, and cannot think what you came in for. There was something about a chain.
victory: The tea tastes of herring for a week, and everybody remembers to complain. You have never been so glad to be shouted at by name.
cost: Three streets got the full dose. They are being introduced to each other, slowly, and some of the marriages have not taken.
defeat: |
  On Monday the posters are turned round, and everyone is relieved to have it explained. It wears off in a month, but a lot gets signed in a month.
  You find a note in your pocket, in your own writing. It says, "You lost. Try again."
