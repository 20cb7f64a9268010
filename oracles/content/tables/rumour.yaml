rumour:
  about: What they are saying on the tram.
  rows:
    - "[gang name] are hiring, and asking whether people can swim."
    - "[company name] has ordered two hundred coffins, all the same size."
    - "[villain name] is not dead, and has been seen buying stamps."
    - There is a door at [place] that was not there last week.
    - The mayor has not blinked since Easter.
    - "[ship name] came in last night with nobody aboard and the table laid."
    - Somebody in [district] is selling powers by the hour.
    - The police have a list of heroes' real names, and one of them has lost it.
    - The rats are leaving [district], in good order.
    - "[hero name] has not been the same person since the spring."
    - There is a bounty on you, and it is insultingly low.
    - The last tram stops somewhere after the terminus.
    - Every safe in [district] was made by one man, and he has gone missing.
    - The fish have started coming up already gutted.
    - A [occupation] on [street] can tell you the day that you will die, and is usually early.
    - The prison has one more inmate at night than in the morning.
    - "[gang name] and [gang name] have been seen sharing a table."
    - The tide was four minutes late on Tuesday, and it has been hushed up.
    - Somebody has been measuring the bridges.
    - "[macguffin] is coming up for auction, under another name."
    - The new streetlamps listen.
    - Whatever they hit while digging under [street], they are feeding it.
