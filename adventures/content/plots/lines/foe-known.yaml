plot foe known:
  about: What a foe says who has unfinished business.
  rows:
    - '"We never settled it, did we?" says [foe]. "I hate a thing left open."'
    - "\"I wondered when it would be you,\" says [foe]. \"I've cleared the evening.\""
    - "\"Still at it, {hero}?\" says [foe]. \"So am I. It's a wonder that we don't get on.\""
    - '[foe] nods to you, as one does to someone from the same trade. "No interruptions this time, I hope."'
    - "\"You've been asking about me,\" says [foe]. \"People tell me these things. Well, here I am.\""
