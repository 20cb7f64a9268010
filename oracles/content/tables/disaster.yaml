disaster:
  about: An emergency with nobody to hit.
  rows:
    - The morning ferry has lost her steering, and is coming in at twelve knots.
    - Fire has taken the stairs of a tenement on [street], and there are faces at the top windows.
    - A tram has left the rails on Cinder Hill, and is hanging over the bowling green.
    - A hole has opened in [street], and is working its way towards the school.
    - A crane is folding up over [place], one bolt at a time.
    - The sea wall has cracked in [district], an hour before high water.
    - A gas main is alight under the night market.
    - The big wheel has come off its bearings, with every car full.
    - A tanker of something yellow has jackknifed outside the children's hospital.
    - The harbour tunnel is letting in water, in the rush hour.
    - The roof of the ice rink is coming down under the snow, during a birthday party.
    - A wartime mine has bobbed up among the pedalos.
    - The cable of the cliff railway is parting, strand by strand.
    - An airship has fouled the cathedral spire, and is leaking.
    - The big tank at the aquarium has started to tick.
    - A grandstand at the dog track is swaying in time with the singing.
    - Forty cocklers are out on the flats, and the tide has got behind them.
    - The treacle silo at the biscuit works has split, uphill of everything.
    - A waterspout is coming up the estuary, with a shed in it.
    - The lifts have failed at the Grand Hotel, and the brakes are going from the top down.
    - "[ship name] is on fire at her berth, and the manifest says fireworks."
    - The swing bridge has stuck half open, and the express has not been told.
