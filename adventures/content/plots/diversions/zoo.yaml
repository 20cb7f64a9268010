title: Open Day
text: Every cage in the Zoological Gardens has been unlocked, on the afternoon of the schools' picnic. Most of the animals have the sense to stay in. The rhinoceros has not, and is looking at a line of small red blazers as though it has been waiting years.
label: Get between the rhinoceros and the picnic.
goal: Get the rhinoceros home.
against: The rhinoceros
ways:
  intimidation: Stare it down
  prowess: Be more annoying than the blazers
  insight: Work out what it is frightened of
  deception: Lay a trail of buns
win: It goes back in and shuts its eyes. The teacher, [bystander], counts to thirty-one twice, and then bursts into tears on you.
lose: It goes through the tea rooms, the aviary and the wall. The children are only trampled by each other, but two are kept in.
