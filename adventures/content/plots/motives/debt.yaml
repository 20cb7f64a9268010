want: to pay off something much worse
clue: '[villain] borrowed [his] powers from something that lives under the harbour bar, and the loan falls due this month. If [he] cannot pay, it takes the family.'
hold: It has said that it would accept a city instead.
money: It has named a figure, as a joke, and [he] means to meet it.
speech: "\"You think I'm the bad news,\" [he] says. \"I envy you.\""
mercy: You row out to the bar at slack water, with a lawyer, and read the agreement aloud. There is a mistake in clause four. The sea is sulky for a week, and the family sleep through it.
