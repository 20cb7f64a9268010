stakes: The answer is no.
rounds: 3
opponent: {name: the other side}
approaches:
  - text: Ask, and give them a reason to care
    action: request
    success:
      - The arms come unfolded.
      - They have stopped saying whether, and started saying how.
    failure: They quite understand, and are so sorry.
  - text: Make it sound like their own idea
    action: convince
    success: They were, it turns out, just about to suggest it.
    failure: They can see the strings.
  - text: Spell out what happens otherwise
    action: incite
    success: You watch them picture it.
    failure: They do not care to be spoken to like that.
  - text: Listen for what they really mind
    skill: insight
    success: It is not the money. It is that nobody asked.
    failure: They are giving nothing away.
  - text: Lay out the facts
    skill: expertise
    success: They check your figures, and go quiet.
    failure: You lose them at the second diagram.
