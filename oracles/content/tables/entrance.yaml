entrance:
  about: How a stranger turns up, to follow their name.
  rows:
    - falls through an awning beside you, and asks the time
    - has been following you for three streets, with a folder
    - pulls up in a borrowed car and opens the passenger door
    - takes your arm and says to keep walking
    - is already there, and has brought a chair
    - mistakes you for another hero, and is too far in to stop
    - comes up out of a manhole with a question
    - hands you a card, and then asks for it back, as it is the only one
    - runs into you at full tilt, looking behind
    - has been told that you are the person to see
    - is taking your photograph, and asks you to do that again
    - rows up, although it is some way from the water
    - says your name from behind a newspaper
    - wants you to sign for something
    - is hiding in the place where you were going to hide
    - steps out of the crowd to say that you are doing it wrong
    - has found something of yours, and come a long way to return it
    - asks whether you do private work
    - is being thrown out of somewhere, and lands at your feet
    - has waited up all night on your usual roof
