stakes: You have to go the long way round.
rounds: 3
group: inverse aid
approaches:
  - text: Take it head on
    skill: prowess
    success:
      - Hand, foot, hand. It is only the same thing many times.
      - The far side is starting to have details.
    failure: A hold comes away, and you lose what you had gained.
  - text: Pick out the best line
    skill: perception
    success: Seen from here, it is practically a staircase.
    failure: It looked better from below.
  - text: Rig something to help
    skill: expertise
    success: It is mostly rope and optimism, and it holds.
    failure: It is a good knot, tied to the wrong thing.
  - text: Find someone who knows the way
    skill: investigation
    success: A child shows you how she does it every morning.
    failure: The locals agree that they would not start from here.
  - text: Talk your way into a lift
    skill: persuasion
    success: Somebody was going that way anyhow.
    failure: Nobody is insured for you.
