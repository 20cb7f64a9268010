title: Red Wool
text: 'At three in the morning you are looking at your wall of pins and wool. Off in one corner is a card from an older case: "[thread]" You have just noticed that it is the same distance from everything.'
goal: See the connection before you lose it.
ways:
  investigation: Go back through the dates
  insight: Ask who gained both times
  expertise: Do it properly, with a table
  perception: Stand further back
win: You move one pin, and all the wool goes straight. It has been one person all along.
lose: You wake at nine with wool round your ear, and it has gone.
