label: Take what you have to the university.
title: Office Hours
text: Professor Nakamura looks at your notes, says that it is impossible, and is annoyed for some time. Then she starts on the blackboard. She has a train to catch, and a habit of wandering off into the interesting parts.
goal: Keep the professor on the point.
time: true
ways:
  expertise: Keep up with the algebra
  deception: Say that a rival thinks it is flawless
  persuasion: Ask the right stupid question
  insight: Notice where she hesitates
win: "\"Oh, but that's childish,\" she says, and rings something in chalk. \"Look.\""
lose: She leaves at a run. There are three things ringed on the board, and one may be her shopping.
