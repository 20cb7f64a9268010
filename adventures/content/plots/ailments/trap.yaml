title: Made to Measure
text: The cry for help turns out to be a gramophone, in an empty warehouse, and the door drops shut behind you. Somebody has taken pains. On a drawing board is a plan of this room, titled "[trouble]", and everything in it has been arranged to bring that on.
goal: Get out of a room that was built for you.
peril: Closing Walls
ways:
  prowess: Do it the hard way
  expertise: Use their own drawing
  insight: Think what they would expect, and do otherwise
  perception: Find what the builder skimped
win: They had allowed for everything but your being used to it. You take the drawing board with you.
lose: The machinery stops just short, having been meant only to keep you. It keeps you until the next afternoon.
