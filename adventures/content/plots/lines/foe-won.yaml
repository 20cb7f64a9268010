plot foe won:
  about: What a foe says who beat the heroes last time.
  rows:
    - "\"I thought I'd made myself clear [last time],\" says [foe]. \"Still, I don't mind repeating it.\""
    - "\"Oh, good,\" says [foe]. \"I was afraid that they'd send someone I hadn't beaten.\""
    - "\"How's the head?\" says [foe]. \"I did feel, [last time], that you went down rather early.\""
    - "\"I've dined out on you for weeks,\" says [foe]. \"I could do with a new ending, though. Try to last.\""
    - '[foe] looks almost embarrassed. "Again, {hero}? After what happened [last time]? Does nobody look after you?"'
    - "\"I kept a piece of your costume,\" says [foe]. \"I've been wanting the pair.\""
    - "\"I don't know why you keep coming,\" says [foe]. \"Is it the exercise?\""
    - '"Same as [last time], then?" says [foe]. "You might lie down now, and save us both the trouble."'
