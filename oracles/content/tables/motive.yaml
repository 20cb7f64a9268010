motive:
  about: Why a villain does it, to follow "wants".
  rows:
    - to be paid what the city has owed the family for ninety years
    - to bring back someone who drowned
    - to prove a theory that was laughed out of the university
    - to make [company name] admit what it did
    - to be too rich ever to be frightened again
    - to finish a parent's last job
    - to show that heroes do more harm than good
    - to get home, which is a long way from this century
    - to keep a sick child alive for another month
    - to be remembered, it hardly matters how
    - to give the city back to the sea, which had it first
    - to have one opponent worth the trouble
    - to pay off something much worse
    - to put an end to crime by owning all of it
    - to be human again
    - to punish the twelve people who stood and watched
    - to stop a catastrophe that nobody else has foreseen
    - to impress somebody who has not noticed
    - to get back the street that was knocked down for the ring road
    - to make everything, at last, run on time
    - to take the place of a more famous sibling
    - to feed the thing that gives the power
    - to be let back into the team
    - to see what happens
