text: They have left their lookout behind, a boy of fifteen, who was told that it was a surprise party. He is sitting on the kerb, and is more afraid of them than of you.
goal: Get the address out of the lookout.
against: The lookout
ways:
  persuasion: Offer him a way out
  intimidation: Offer to tell his mother
  deception: Say that they have blamed it all on him
  insight: Wait
