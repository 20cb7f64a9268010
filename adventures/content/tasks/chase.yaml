stakes: They get clean away.
opponent: {name: the quarry}
contest:
  skill: prowess
  success: [The gap opens by a street., A tram comes between you at the worst possible moment., You are following a rumour of footsteps.]
approaches:
  - text: Run them down
    skill: prowess
    success:
      - A fence, a washing line and a startled postman go by. You are gaining.
      - You are close enough to hear them swear.
    failure: A handcart full of oranges has the right of way.
  - text: Guess where they are going, and get there first
    skill: insight
    success: Frightened people turn left. You take the alley on the left.
    failure: You wait at exactly the right corner, for somebody else.
  - text: Keep them in sight through the traffic
    skill: perception
    success: One head in the crowd is moving faster than the rest.
    failure: You follow the right hat on the wrong person.
  - text: Shout for the street to stop them
    skill: persuasion
    success: A fishwife puts out one foot, without looking up.
    failure: The street takes a keen interest, as spectators.
  - text: Drop out of sight, and let them slow down
    skill: stealth
    success: They look back, see nobody, and make the mistake of breathing.
    failure: You hide so well that they are a block further on.
  - text: Tell them what happens if you have to keep running
    skill: intimidation
    success: They look round, which costs them a bin.
    failure: It turns out that they had another gear.
