title: Helping with Enquiries
text: You wake in a jeweller's window, with a sack in your hand and the alarm going. By the time your head clears you are in a cell, and Inspector Varga, who has never liked costumes, is taking the cap off her pen.
goal: Convince the Inspector.
against: Inspector Varga
ways:
  investigation: Show her what is wrong with the scene
  persuasion: Tell her the truth
  insight: Find the doubt that she already has
  treatment: Have her look at the lump on your head
win: She puts the cap back on. "Go out by the yard," she says. "I shall say that you overpowered me."
lose: She keeps you for the full forty-eight hours, and spells your name wrong.
