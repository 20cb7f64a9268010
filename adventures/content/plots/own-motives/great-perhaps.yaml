want: to finish his act
clue: The Great Perhaps vanished in 1926, and came back for his applause to find that the audience had gone home. He cannot rest until he gets it.
hold: This time, nobody will be able to leave.
money: He means to buy every theatre on the coast, and lock the doors.
speech: '"A volunteer!" he says. "And we have never met before, have we?"'
mercy: You hire the Alhambra for a night, and fill it. He steps out of the cabinet, a century late, and says, "Here I am." They clap for eleven minutes. He goes back to his cell like a lamb.
