title: The Belfry of St Bride's
text: You wake upside down in the dark, tied to something cold. It is the clapper of the tenor bell at St Bride's. Far below, eight people are taking off their jackets for practice night.
goal: Get down before they ring the tenor.
peril: Deafening Peal
ways:
  prowess: Climb your own legs
  expertise: Undo the knots by feel
  intimidation: Be the voice from the tower
  stealth: Wriggle out of your boots
win: You come down the rope in the middle of the ringers, and wish them good evening.
lose: They notice that the tenor sounds muffled after about an hour. You lose the next day to the ringing in your ears.
