want:
  about: What an ordinary person is after, to follow "wants".
  rows:
    - to get a brother out of [gang name]
    - to pay off a debt before the family hears of it
    - to be believed about what happened at [place]
    - to keep the shop open one more year
    - to find out who their father worked for
    - to get the sack from [company name], with the pension
    - to see one particular policeman in the dock
    - to have powers, by any means
    - to be rid of a power that nobody knows about
    - to get on the front page, just once
    - to keep [street] from being pulled down
    - to return something stolen without being seen
    - to learn what became of [ship name]
    - to win a seat on the council
    - to leave town, as soon as one thing is settled
    - to get their child into a safer school
    - to make up for having looked the other way
    - to be your sidekick
    - to find out who is under your mask
    - to clear a dead friend's name
    - to get back the notebook that [company name] took
    - to be left entirely alone
    - to see the harbour clean enough to swim in
    - to visit someone in prison without being noticed
    - to finish the machine in the shed
    - to be asked, for once, what they think
