want: her family's bill paid at last
clue: The city has never paid for the bells that Madame Carillon's family cast. The foundry is to be sold next month, with the family's moulds in it.
hold: She has given up writing letters, and means to dictate one.
money: She has added up the interest.
speech: '"I did send a reminder," she says.'
mercy: You get the foundry listed as an ancient monument, the day before the sale. She is allowed a tuning fork in her cell, and the whole wing is said to be sleeping better.
