label: Visit an old lag in Stonegate Gaol.
title: Visiting Hours
text: Dutch Halloran has been inside for nineteen years, and is better informed than the newspapers. He has a draughts board set out. "Twenty minutes," says the warder. Dutch says that he talks best when he is winning, but can tell when he is being let.
goal: Get Dutch talking before the bell.
time: true
ways:
  deception: Lose convincingly
  insight: Work out what he really wants
  persuasion: Bring news of his daughter
  expertise: Beat him so well that he is curious
win: '"Shared a landing with a cousin," he says, crowning a piece. "Sad story, really." It is.'
lose: The bell goes. He calls something over his shoulder as they take him down, but he is smiling, and you do not like that.
