want: to show the city what its heroes are worth
clue: "[villain] was a hero's sidekick once, and was left under a collapsed building while the hero gave an interview. It was two days before anyone asked."
hold: The point is for the city to call for its heroes, and see them fail.
money: By [his] reckoning it is back pay, and the point is to take it from under a hero's nose.
speech: '"I will tell you what I thought, under there," [he] says. "I thought, any minute now."'
mercy: You find the old hero, in a bungalow, and stand over him while he writes the letter. It is not a good letter. [villain] keeps it all the same, and is seen to read it.
