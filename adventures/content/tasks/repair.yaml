stakes: It fails when it is needed.
time: {limit: 90 minutes, each: 30 minutes}
group: combined
approaches:
  - text: Fix it properly
    skill: expertise
    field: technology
    tools: needed
    harder: -5  # which makeshift tools put back
    success:
      - It coughs, which is more than it did before.
      - The needle lifts off its pin.
    failure: You have a part left over.
  - text: Hold it together by main force
    skill: prowess
    success: It is straight enough, if nobody leans on it.
    failure: Now it is bent in a new place.
  - text: Find what really went wrong
    skill: investigation
    success: All this, for one washer.
    failure: There are several things wrong, and they are taking turns.
  - text: Scrounge the parts and the hands
    skill: persuasion
    success: A man in the next street has had one in his shed for years.
    failure: Everybody knows someone who used to have one.
  - text: Listen to it run
    skill: perception
    success: 'There: a tick, on the left, just before the clank.'
    failure: It behaves perfectly while you are listening.
