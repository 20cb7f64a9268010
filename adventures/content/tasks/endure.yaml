stakes: It is too much for you.
rounds: 5
peril: 'Strain 9 [Constant, Physiological]: Attack (Fatigue Tree)'
group: individual
approaches:
  - text: Grit your teeth
    skill: tenacity
    harder: 5
    success:
      - You count to ten, and then do it again.
      - It has not stopped, but neither have you.
    failure: For a moment you forget what it was all for.
  - text: Keep moving with it
    skill: prowess
    success: There is a rhythm to it, and you find the gaps.
    failure: It changes step, and you do not.
  - text: Find the one sheltered spot
    skill: perception
    success: A yard to the left, it is merely dreadful.
    failure: It is the same everywhere.
  - text: Look after your body as you would a patient's
    skill: treatment
    success: Breathe in for four, and out for six. It works, annoyingly.
    failure: You are a terrible patient.
  - text: Go somewhere else in your head
    skill: insight
    success: You spend a pleasant minute in a kitchen that you knew as a child.
    failure: It follows you there.
