title: A Prior Engagement
text: You promised [dear one] this evening weeks ago, and you have broken the last three. You are actually there, and sitting down, when you notice that the waiter is one of theirs, and that something under the trolley is ticking.
goal: Deal with it without spoiling the evening.
time: true
ways:
  deception: Keep finding reasons to leave the table
  expertise: Defuse it under the cloth
  stealth: Swap the trolleys
  persuasion: Ask [dear one] to hold the torch
win: You are back for the pudding. The waiter, in the broom cupboard, has been very forthcoming.
lose: You get it into the canal, through the window, along with the table. It is a quiet walk home.
