want: to be remembered
clue: People forget [villain]. It is a side effect. Teachers did, and employers, and at last [his] own mother, who was very polite about it.
hold: A city does not forget whoever had it by the throat.
money: It is not the money. It is that nobody forgets the biggest robbery there ever was.
speech: "\"We've been introduced four times,\" [he] says. \"No. I thought not.\""
mercy: You write the name on your hand, and go every other Thursday. It takes an effort, like carrying a full basin. The third time that you walk in and say it without looking, [he] has to leave the room.
