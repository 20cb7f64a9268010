stakes: They clam up for good.
rounds: 4
opponent: {name: the suspect}
contest:
  skill: insight
  opposed: true
  degrees: 7
  success:
    - They are listening very hard to what you do not ask.
    - They have begun to work out how little you have.
    - They ask whether there is any more tea.
approaches:
  - text: Lean on them
    action: incite
    success:
      - You say nothing at all, until they cannot stand it.
      - Their story develops a limp.
    failure: They have been shouted at by experts.
  - text: Pretend that you know already
    action: convince
    success: They correct you on a detail, and then hear themselves.
    failure: They ask you to go on, with interest.
  - text: Offer them a way out
    action: request
    success: They ask, hypothetically, what sort of way.
    failure: They have had better offers from the other side.
  - text: Watch what they flinch at
    skill: insight
    success: One name makes them look at the door.
    failure: They flinch at everything.
  - text: Pick at the holes in their story
    skill: investigation
    success: It was raining that night, and their story is dry.
    failure: It is a dull story, and hard to fault.
