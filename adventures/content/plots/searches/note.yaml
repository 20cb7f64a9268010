text: A note comes next morning, to say that [expert] has gone on holiday and is not to be looked for. It was written under dictation, and some of the letters are pressed harder than others.
goal: Read what the note really says.
ways:
  investigation: Work out the cipher
  insight: Think as the writer would
  expertise: Analyse the paper
  perception: Smell it
