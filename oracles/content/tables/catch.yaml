catch:
  about: The "but" in an answer.
  rows:
    - It will not stay that way for long.
    - Somebody saw you find out.
    - It is only half the story.
    - It is going to cost money.
    - Somebody else got there first.
    - You will owe a favour for it.
    - It depends on someone who cannot be relied on.
    - The police think otherwise.
    - It was different an hour ago.
    - There is one exception.
    - It looks exactly the opposite.
    - You cannot prove it.
    - It will be noisy.
    - It is in the wrong hands.
    - Only after dark.
    - Somebody innocent is mixed up in it.
    - That was the idea all along.
    - There is paperwork.
    - The press have heard.
    - It is smaller than you had thought.
