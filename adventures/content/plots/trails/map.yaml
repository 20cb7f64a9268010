label: Piece together a map from their dustbin.
title: Collection Day
text: They have torn the map up small, which is sensible, and put it out with the rubbish, which is not. The dustcart got there a minute before you. It is now on its way to the incinerator, and you are in the back.
goal: Find the pieces before the end of the ride.
time: true
ways:
  perception: Pick them out of the peelings
  investigation: Fit them together as you go
  persuasion: Get the dustmen to take the long way
  prowess: Dig
win: 'It smells of kipper, but it is all there: a cross, a timetable, and a dotted line marked STAFF.'
lose: You jump clear with about half. The cross could be in any of the holes.
