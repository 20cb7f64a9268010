title: Unfinished Business
text: "There is a line in your notebook that you keep turning past: \"[thread]\" This morning someone has underlined it. The notebook has not left your pocket, except at the barber's."
goal: Find who has been at your notebook.
ways:
  investigation: Go through the appointments
  insight: Think who looked away
  intimidation: Sit down in the chair again
  perception: Match the pencil
win: It is the lather boy, who knows something and did not dare say it. The old business and the new have the same person at the bottom of them.
lose: Whoever it was has lost their nerve. The line stays in the notebook.
