stakes: The trail goes cold.
rounds: 3
group: assisted
approaches:
  - text: Go over it piece by piece
    skill: investigation
    success:
      - One thing here is cleaner than it ought to be.
      - That makes two things which do not fit, and they fit each other.
    failure: Everything is suspicious, which is no help.
  - text: Search every corner
    action: search
    harder: 5
    success: It had rolled under the radiator, as things do.
    failure: You find a great deal of fluff.
  - text: Ask around
    action: gather information
    success: Nobody saw anything, and they all saw the same nothing.
    failure: Doors close ahead of you, all down the street.
  - text: Put yourself in their shoes
    skill: insight
    success: You would have been in a hurry, and you would have stood just there.
    failure: You would not have done it at all.
  - text: Take a witness through it slowly
    action: interview
    success: The third time through, she remembers the shoes.
    failure: The story improves with each telling.
  - text: Bring what you know to bear
    action: apply knowledge
    success: You have seen this before, in a footnote.
    failure: It is on the tip of your tongue, and stays there.
