consolation:
  about: The "but" after a no.
  rows:
    - It was, until very recently.
    - Something nearly as good is to hand.
    - Somebody here knows where to try next.
    - It could be arranged, for a price.
    - It may be by tomorrow.
    - Everybody else believes that it is.
    - You learn something by asking.
    - A small part of it is.
    - Nobody has noticed you looking.
    - There is another way round.
    - It would not take much.
    - A friend could make it so.
    - It is true of the place next door.
    - You have more time than you thought.
    - It could be made to look that way.
    - Your opponents are no better off.
    - Somebody owes you for the trouble.
    - It was meant to be, and somebody blundered.
    - You find [clue] instead.
    - It is only a matter of asking the right [occupation].
