stakes: The alarm goes up.
rounds: 4
opponent: {name: the watch}
contest:
  skill: perception
  opposed: true
  degrees: 7
  success:
    - Somebody asks who left that gate open.
    - A lamp comes on in the lodge.
    - They have started counting heads.
group: inverse aid
approaches:
  - text: Keep to the shadows
    skill: stealth
    success:
      - You cross the yard in the time that it takes a guard to light a cigarette.
      - Another door closes softly behind you.
    failure: A floorboard announces you. You stay very still until it is forgotten.
  - text: Walk in as if you were expected
    skill: deception
    success: Nobody has ever stopped a person carrying a clipboard.
    failure: The name that you give belongs to the man who is asking.
  - text: Find a way up the outside
    skill: prowess
    success: Nobody locks a fourth-floor window.
    failure: The drainpipe was only ever decorative.
  - text: Get round the locks
    action: hack
    field: security
    tools: needed
    harder: -5  # which makeshift tools put back
    success: The lock was expensive, and the hinges were not.
    failure: The lock eats your best pick.
  - text: Watch until you know their rounds
    action: watch
    success: The tall one takes a long tea break.
    failure: They change shifts just as you have learnt them.
  - text: Pass for one of the staff
    action: disguise
    dc: 11
    success: Someone hands you a mop and tells you that you are late.
    failure: The moustache has ideas of its own.
