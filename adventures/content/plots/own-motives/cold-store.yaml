want: an apology
clue: Cold Store knocked on that freezer door for three days, and the market's directors, who heard, did not like to pay a locksmith at holiday rates. All three are now aldermen.
hold: The only demand is that they say sorry.
money: Money is the one thing that they would miss.
speech: "\"Two words,\" he says. \"I'd have taken a card.\""
mercy: You bring the three aldermen to the prison, by the collar, and wait. It takes them several tries. A drip forms on the end of [his] nose, and then another.
