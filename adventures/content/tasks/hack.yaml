stakes: You are locked out, and logged.
rounds: 4
contest:
  skill: expertise
  opposed: true
  degrees: 7
  success:
    - Somewhere, an operator puts down a sandwich.
    - A door that you had propped open is quietly shut.
    - They have narrowed it down to this building.
group: assisted
approaches:
  - text: Attack the system itself
    action: hack
    field: technology
    tools: needed
    harder: -5  # which makeshift tools put back
    success:
      - It asks who you are, and believes the answer.
      - Another layer peels away.
    failure: It thanks you for your patience.
  - text: Guess the password from the desk
    skill: investigation
    success: The dog's name, and the year on the mug.
    failure: It is not any of the children.
  - text: Ring up, and be from head office
    action: convince
    success: They read it out to you twice, to be sure.
    failure: They offer to ring you back.
  - text: Watch somebody log in
    skill: stealth
    success: They type with one finger, bless them.
    failure: They have a very wide back.
  - text: Look for what was left switched on
    skill: perception
    success: The printer, it seems, is trusted with everything.
    failure: Somebody here is good at their job.
