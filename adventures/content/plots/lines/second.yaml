plot second:
  about: The lieutenant is present at the climax.
  rows:
    - '[lieutenant] is here too, looking as though it has been a long week.'
    - A step behind, and still limping from last time, is [lieutenant].
    - '"Told you," says [lieutenant], to nobody in particular, and moves out to your flank.'
    - You should have done something permanent about [lieutenant], who is now doing something about you.
    - '[lieutenant] gets up off a crate, and puts down a mug.'
