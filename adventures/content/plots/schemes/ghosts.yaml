titles: [Absent Friends, The Late Vote]
aim: hold
plan: raise three centuries of the city's dead, and have them vote
site: the Necropolis chapel
test:
  title: Sitting Tenants
  text: |
    The previous occupants of Hope Terrace have come home, all of them, back to 1790. They are perfectly civil, and slightly transparent, and there are about ninety to a house.
    The cold that they bring has burst the pipes, and the living are huddled upstairs with frost in their hair.
  goal: Get the living out of Hope Terrace.
  peril: Deathly Cold
  ways:
    persuasion: Ask the dead to make a little room
    prowess: Wade through them, with a child under each arm
    insight: Find out what woke them
    treatment: Thaw people enough to walk
  win: At cockcrow they file out. Each has a printed card, with a number and a ward, and one of them leaves his on the mantelpiece.
  lose: They go at cockcrow, taking everything that they came with. Six of the living are in hospital, and will not be warm until summer.
theft:
  title: The Knocker-Up
  thing: the sexton's bell
  place: the Folk Museum
  ground: {like: hall, cover: [a horse-drawn hearse, a case of samplers], crowd: Guide}
  lead: Hope Terrace was woken by someone going from grave to grave with a stick. To do the whole cemetery you would want Sexton Grice's handbell, which he rang only once, by mistake, and which the Folk Museum keeps full of wax.
  without: Without the sexton's bell, most of the dead have turned over and gone back to sleep.
kidnap:
  title: The Registrar
  name: Hamid Applegarth
  about: The registrar of births and deaths, who takes both personally.
  lead: The dead will only answer to their full names, and the registers were eaten by mice. Hamid Applegarth, the registrar, had read them first, and cannot forget anything.
  taken: His office is open, and in the column for Cause he has just had time to write "Abduction".
  without: With no registrar, the names are being read off the headstones, and a lot of people called Sacred have failed to appear.
truth: Hope Terrace was a canvass. Nothing in the city's charter says that voters must be alive, and on polling day four hundred thousand will be called out from the Necropolis chapel, with one name on their cards.
flaw: The dead are sticklers. If anyone sounds the cemetery's closing bell, they will all go back in.
eve: Polling day is cold for the time of year, and getting colder. The tellers are blowing on their fingers. Up on the hill, a queue has formed at the door of the Necropolis chapel, and you can see the view through it.
climax:
  title: The Hustings
  text: The chapel is packed to the roof, in layers. They have been promised better drainage. In the pulpit, wearing a very large rosette, is [villain].
  ground: {like: vault, cover: [a marble angel, a row of pews], crowd: Gravedigger}
  hazard: Grave Chill
late: The eighteenth century has already set off for the polls.
wreck: 'You are on the flagstones, among a great many cold feet. A bell rope hangs by the door, with a card: WE CLOSE AT DUSK.'
victory: They go back to bed, grumbling about young people. The election is won by the usual man, on a turnout of nineteen per cent, and it feels like a triumph of democracy.
cost: Some thousands got as far as the town, and have stayed. They are no trouble, but there are streets where the milk is always frozen.
defeat: |
  It is a landslide, in every sense. The new administration takes office on Monday, and it is half a year before the courts can find a way to say that it should not have.
  Your own great-grandmother voted for it. She stopped on the way, to tell you to stand up straight.
