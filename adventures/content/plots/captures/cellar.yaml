title: The Guest Room
text: You wake in a coal cellar, tied to a kitchen chair. They have hired a local man to watch you, and he has brought a crossword. He has been told not to talk to you, and is stuck on nine across.
goal: Get round your guard.
against: The guard
ways:
  persuasion: Help with the crossword
  deception: Be taken horribly ill
  stealth: Work on the ropes while he thinks
  insight: Find out what he is being paid
win: You leave him in the chair, with the pencil where he can reach it.
lose: He is relieved at the end of two days, by nobody, and lets you go because he wants his chair back.
