title: Know Your Enemy
text: You follow a likely face into a room over a pub, and find yourself at the back of a lecture. It is for hired muscle, and it is about you. The lecturer puts up a slide that says "[trouble]", and, looking straight at you, announces a practical demonstration.
goal: Get out with the lecturer's notes.
against: The class
ways:
  prowess: Go through them
  deception: Claim to be the visual aid
  intimidation: Ask who would like to go first
  stealth: Put out the projector
win: The notes have a second half, on what the class should know about their own employer.
lose: The demonstration is a success. You are some time getting over it.
