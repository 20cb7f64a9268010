mystery:
  about: A loose end, to open a thread with.
  rows:
    - Who is buying up every house on [street], and leaving the lights on?
    - What did [ship name] unload at three in the morning?
    - Why has [company name] hired every diver in town?
    - Who is arming [gang name]?
    - Where are the missing night-shift workers of [district]?
    - Who has stolen [macguffin]?
    - What is knocking under [place]?
    - Who is committing crimes in your costume?
    - Why did [hero name] vanish in the middle of a rescue?
    - Who is paying the bail of everyone that you arrest?
    - Why does nobody in [district] remember last Thursday?
    - Who is setting fires that spell something on the map?
    - What is in the new pills that give people powers for an hour?
    - Who is sending you tomorrow's newspaper?
    - Why are retired henchmen turning up with their hair gone white?
    - Who inside the police is tipping off [gang name]?
    - What is the signal that comes from the wreck buoy at midnight?
    - Who is stealing one part from every machine in the city?
    - Why has [place] been insured for ten times its worth?
    - Who put a price on the head of a harmless [occupation]?
    - Where does the tunnel under [street] go?
    - Why are the drowned of 1911 back on the electoral roll?
    - Who is blackmailing the whole of the harbour board?
    - What got out of the laboratory at [company name]?
