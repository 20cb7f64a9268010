twist:
  about: A turn in the plot.
  rows:
    - The victim arranged it.
    - There are two plots, and each takes the other for the police.
    - The thing that was stolen is a fake, and the owner is desperate that nobody should know.
    - It is a rehearsal.
    - The villain is trying to stop something worse.
    - Somebody has been doing all this in your name.
    - The deadline is tonight. The date was written the American way.
    - The hostage is in charge.
    - "[company name] is paying both sides."
    - The machine has been running for a week already.
    - The police have orders to let it happen.
    - The henchman is the brains, and the chief is an actor.
    - It was meant to get you out of the way of something at [place].
    - Your informant has been dead since Monday.
    - The weapon is a person, and would like to stop.
    - "[hero name] is on the other side, and has reasons."
    - It has all happened before, and the city voted to forget.
    - The ransom has been paid, by the wrong people.
    - What you did last time is what made it possible.
    - The villain has lost control of it, and is about to ask for help.
    - The only witness is the next target.
    - "[gang name] want it stopped as much as you do."
    - The cargo is alive.
    - It is perfectly legal. The law was changed on Friday.
