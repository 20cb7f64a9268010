bad turn:
  about: What an enemy does, to follow their name.
  rows:
    - has given the papers a version of events
    - has been showing your photograph round [district]
    - has sworn out a complaint against you
    - is seen having lunch with [gang name]
    - has bought the building that you use for changing
    - has frightened off somebody who was about to talk
    - sends a wreath, with your name spelled correctly
    - has put somebody on to following you
    - has been to see your friends, one at a time
    - got to [place] before you, and left nothing
    - has offered a reward for your real name
    - has called in a false alarm to see how fast you come
    - has a new friend on the police committee
    - has started a petition
    - has got hold of something that you dropped
    - is telling people that you take money
    - has hired a [occupation] to study your habits
    - has warned the very people that you were looking for
    - has taken the credit, and is being believed
    - leaves a message to say that there is no hurry
