stakes: You lose them, and they know that you tried.
rounds: 4
opponent: {name: the quarry}
contest:
  skill: stealth
  opposed: true
  degrees: 7
  success:
    - They go into a shop by one door, and it has three.
    - The coat that you were following is now over an arm.
    - They board a tram, and step off as it starts.
group: inverse aid
approaches:
  - text: Stay well back, and out of sight
    skill: stealth
    success:
      - They check a shop window for followers, and see only hats.
      - Another corner, and they have stopped looking round.
    failure: They stop to tie a lace, and you have to buy a newspaper.
  - text: Read the trail that they leave
    skill: perception
    tags: tracks
    success: One wet footprint, pointing north.
    failure: Half the city has walked this way since.
  - text: Think where they must be heading
    skill: insight
    success: Nobody takes this street unless they want the one after it.
    failure: They may simply be lost.
  - text: Ask who has seen them pass
    skill: investigation
    success: The chestnut seller misses nothing, and charges very little.
    failure: Three people point in three directions.
  - text: Be somebody with a reason to be there
    skill: deception
    success: You are a tourist with a map, and invisible.
    failure: They give you directions, and then watch you follow them.
