stakes: It turns ugly.
rounds: 3
group: combined
approaches:
  - text: Talk to them like neighbours
    skill: persuasion
    success:
      - The front row starts shushing the rest.
      - Somebody laughs, and it spreads.
    failure: Those at the back cannot hear, and assume the worst.
  - text: Make them stand still and listen
    skill: intimidation
    success: You use the voice. A pigeon stops.
    failure: Now they have something to push against.
  - text: Find the one that the rest are watching
    skill: insight
    success: It is the woman in the green coat. You talk to her.
    failure: The loudest turns out to be nobody.
  - text: Give them something else to look at
    action: feat of prowess
    success: It is hard to riot and applaud at once.
    failure: It would have been very impressive.
  - text: Tell them that it is all in hand
    skill: deception
    success: You say it so well that you feel better yourself.
    failure: Something behind you falls over.
