plot second:
  about: The lieutenant is present at the climax.
  rows:
    - '[lieutenant] is here too, looking as though it has been a long week.'
    - A step behind, and breathing heavily, is [lieutenant].
    - '"Told you," says [lieutenant], to nobody in particular, and moves out to your flank.'
    - You should have done something permanent about [lieutenant], who is now doing something about you.
    - '[lieutenant] gets up off a crate, and puts down a mug.'
    - '[lieutenant] is leaning on something, and stops.'
    - "\"I did say I'd see you again,\" says [lieutenant]."
    - Off to one side, [lieutenant] is being paid overtime, and means to earn it.
    - '[lieutenant] has been given one more chance, and looks at you as if you were it.'
    - There is a sigh from the shadows, and it is [lieutenant]'s.
