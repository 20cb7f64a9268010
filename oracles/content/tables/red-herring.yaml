red herring:
  about: What a promising lead turns out to be.
  rows:
    - The bloodstain is beetroot.
    - The man who ran was only late for a train.
    - The coded notebook is a knitting pattern.
    - The midnight meetings are a surprise party.
    - The threatening letters are from a novel in progress.
    - The secret tunnel was dug by a badger.
    - The suspect's false name is for entering baking contests.
    - The ticking parcel is a clock.
    - The lights on the marsh are two naturalists, in love.
    - The large cash payments are for dancing lessons.
    - The fingerprints are the sergeant's.
    - The chanting in the cellar is a slimming club.
    - The second set of books is the honest one.
    - The figure on the roof is a plastic owl.
    - The confession is the ninth that he has made this year.
    - The getaway van really does deliver fish.
    - The mysterious symbol was left by the gas board.
    - The missing guard has been locked in the lavatory throughout.
    - The stranger following you wants an autograph.
    - The poison is the canteen's ordinary gravy.
