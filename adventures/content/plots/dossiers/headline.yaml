title: Exclusive
text: The Evening Packet has been sent a story, and rings to ask if you have any comment. The headline is "[trouble]", with a question mark, over a picture of you looking shifty. It goes to press at four, and after that nobody will tell you anything.
goal: Stop the story, or get ahead of it.
time: true
ways:
  persuasion: Give them the truth, which is duller
  investigation: Show the editor who planted it
  deception: Offer a better story
  intimidation: Mention the law of libel
win: They run a piece about a large marrow instead. The editor lets you see what came with the tip.
lose: It sells very well. You spend two days being asked if you are all right.
