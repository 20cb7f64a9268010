want: to be beaten fairly, and allowed to rest
clue: Try-Your-Strength cannot leave the burnt pier for good until somebody beats her at her best, and in ninety years nobody has really tried.
hold: She reckons that if she takes the whole city hostage, it will send someone who means it.
money: It is all to go into one prize, big enough to bring a real challenger.
speech: "\"Don't you dare go easy,\" she says."
mercy: She says that it did not count, since she was distracted. You promise her a return match, every year on the pier's birthday, until one does. She nearly breaks your hand on it.
