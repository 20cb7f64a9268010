plot rescue:
  about: The captive is found.
  rows:
    - They have put [expert] to work at a trestle table, on a long chain. The work is going as slowly as a skilled person can make it.
    - You hear [expert] before you see anything, explaining to somebody that it cannot be done by Friday.
    - In the middle of it all sits [expert], tied to a chair, with a plate of untouched biscuits and an expression of deep professional contempt.
    - There is [expert], at the far end, in a sort of cage made of bedsteads, pretending not to have seen you and doing it very badly.
    - They are packing up to move, and [expert] has been stood by the door with the luggage, labelled.
    - A blackboard has been set up, and [expert] is chained to it, drawing something with a deliberate mistake.
    - Somebody is singing, flat, to keep their spirits up or to annoy the guards. It is [expert].
    - You put your eye to a crack, and find [expert] on the other side of it, filing away at a bar with a spoon.
    - They are showing [expert] a photograph of a house, and remarking how easily it would burn.
