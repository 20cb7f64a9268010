want: to go home
clue: Slick was asleep under the sea bed for ninety million years, until a Saltmarket firm put a pipe in. The rest of its family went into buses.
hold: It means to have the city put back every drop.
money: It is buying up what is left of them, barrel by barrel.
speech: '"You have some of my aunt on your shoes," it says.'
mercy: You trace the last forty barrels from that well to a shed in Netherdock, and have them sent to the prison. The warders say that there is murmuring from the tank at night, and that it sounds like catching up.
