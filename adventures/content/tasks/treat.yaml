stakes: The patient takes a turn for the worse.
rounds: 3
group: assisted
approaches:
  - text: Treat what is in front of you
    skill: treatment
    tools: needed
    harder: -5  # which makeshift tools put back
    success:
      - Some colour comes back.
      - The pulse steadies under your fingers.
    failure: That should have helped, and has not.
  - text: Work out what caused it
    skill: investigation
    success: The answer is in a coat pocket.
    failure: It could be any of a dozen things.
  - text: Keep them awake and talking
    skill: persuasion
    success: You learn a lot about their sister, and they stay with you.
    failure: They are drifting.
  - text: Catch the symptom that does not fit
    skill: perception
    success: One pupil is slower than the other.
    failure: There is too much going on to see.
  - text: Remember the textbook case
    action: recall fact
    field: medicine
    success: Page four hundred, with the unpleasant photograph.
    failure: You can recall only the diseases of sheep.
