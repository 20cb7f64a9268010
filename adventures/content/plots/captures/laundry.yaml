title: The Mangle
text: You wake sewn into a hotel laundry bag, on a moving belt. Somewhere ahead there is a great deal of steam, and a rhythmic thump that makes the bags in front of you much thinner.
goal: Get off the belt.
peril: Scalding Steam
ways:
  prowess: Burst the seams
  expertise: Jam the rollers with a boot
  persuasion: Make yourself heard by the night shift
  perception: Find the loose thread
win: You roll off a yard short of the rollers, cleaner than you have been for weeks.
lose: The machine jams on you. It is morning before the fitter comes, and he has to send for a part.
