stakes: You are cornered.
opponent: {name: the pursuit}
contest:
  skill: perception
  success: ['Someone shouts, "There!"', The boots are on the stairs now., Torchlight slides along the wall beside your head.]
approaches:
  - text: Outrun them
    skill: prowess
    success:
      - The shouting gets smaller.
      - You take a wall that they will have to go round.
    failure: That door was a cupboard.
  - text: Go to ground, and let them pass
    skill: stealth
    success: They go by so close that you could read their laundry marks.
    failure: Something rolls off a shelf, and goes on rolling.
  - text: Lay a false trail
    skill: deception
    success: A door left swinging takes half of them the wrong way.
    failure: They have seen that one before.
  - text: Spot the way out that nobody uses
    skill: perception
    success: There is a draught where no draught should be.
    failure: Every exit is marked, and manned.
  - text: Work out how they are searching
    skill: insight
    success: They check every room in order. You stay one room behind.
    failure: They have no plan at all, which is hard to predict.
