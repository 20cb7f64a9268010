plot heist won:
  about: The thing is stolen back.
  rows:
    - You leave with [thing] under your arm, and a brick of the same weight in its place. You would give a lot to be there.
    - It is the best burglary that you have ever seen, and you cannot tell anyone. By dawn [thing] is somewhere safe.
    - You lift [thing] from beside a sleeping sentry, and shut the door quietly after you.
    - Nobody sees you come or go. You put [thing] in the left luggage at Central Station, and post yourself the ticket.
    - You are three streets away, with [thing] in a shopping bag, when the shouting starts.
