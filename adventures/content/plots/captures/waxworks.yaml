title: The Chamber of Heroes
text: You wake unable to move, in a glass case, with a card. They have drugged you and left you in the Esplanade waxworks. A family is looking at you, and the father says that it is not very like.
goal: Get somebody to notice.
ways:
  treatment: Breathe the drug off
  prowess: Topple the case
  persuasion: Catch the little girl's eye
  intimidation: Glare until someone screams
win: The little girl fetches the attendant, and is insufferable about having been right.
lose: It wears off on the second night. You have been dusted.
