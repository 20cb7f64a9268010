plot hub:
  about: Three leads, with time for two.
  rows:
    - You do not know who, or how to stop it, or where it is all going. You know someone who might, in each case. There is time for two calls, and a third would be pushing it.
    - Over a plate of whelks you write down everything that could be called a lead. There are three. You could follow two before the other side moves again.
    - The police have a hundred men on it, all looking in the same place. That leaves three places for you, and time for two, unless you care to give the enemy a day.
    - Hitting people has taken you as far as it can. What is left is three errands, of which you can afford two.
    - Your informants have been busy, and have come up with three suggestions and a request for expenses. Two will take all the time that you can safely spare.
    - It is a big city, but it has only so many people who notice things. Three come to mind. By the third, whoever you are after will have gained on you.
    - 'You turn out your pockets onto the bed: tickets, scraps, an address on a beer mat. It comes to three leads. Two is prudent, and three is thorough, and thorough is slow.'
    - Somewhere a plan is going forward by a timetable. You can steal two visits from it without being missed. A third will have to be paid for.
    - You ride the circular tram twice round, thinking, and get off with three ideas. There is daylight for two.
    - Nobody can do a thing like this without buying, hiring and boasting. That is three trails, all cooling, and you can walk two before it starts to cost you.
