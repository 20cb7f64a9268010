opening:
  about: How a day in Saltmarket begins.
  rows:
    - It has rained for nine days, and Saltmarket has begun to take it personally.
    - The herring are in, the pubs are full, and every policeman in town is at the regatta.
    - It is the first warm night of the year, and everyone has left a window open.
    - The fog has been in since Sunday. People have started to give it messages.
    - There is an election on, and the potholes are being filled in order of marginality.
    - Snow has fallen on the harbour, and for an hour the place looks innocent.
    - The dockers are out on strike, and the cranes stand about like people at a funeral.
    - It is the lowest tide for forty years, and things are showing that were meant to stay down.
    - The fair has come to the Esplanade, with one more lorry than it left the last town with.
    - A heatwave has softened the roads and the judgement of the public.
    - It is Founders' Day. There is bunting on the prison.
    - The navy is visiting, and has already lost something.
    - The clocks went back last night, and not all of them have returned.
    - A gale has taken the slates off half the town, and shown what the other half keeps in its attics.
    - It is the Monday after the cup final, and nobody is speaking above a murmur.
    - The power company regrets. It does not say what.
    - A film is being shot in the Old Harbour, so nobody looks twice at an explosion.
    - It is three days to Christmas, and every second man in the street has a beard and a sack.
    - The new bridge opens on Saturday, if the old one can be persuaded.
    - Nothing has happened for a fortnight, and the whole town is on edge about it.
