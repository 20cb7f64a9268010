want: to be blamed for something in person
clue: Act of God has wrecked more of Saltmarket than anyone living, and every bit of it has been put down to the weather. He keeps the cuttings, and is in none of them.
hold: This time the city will have to ask him, by name, to stop.
money: Nobody can say that the weather stole it.
speech: "\"Go on,\" he says. \"Say it was nobody's fault. I dare you.\""
mercy: You go through eleven years of storm damage with the prosecutor, and see that he is charged with every slate. The reading of the list takes two days. He has never looked so well.
