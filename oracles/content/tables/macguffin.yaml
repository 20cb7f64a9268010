macguffin:
  about: The thing that everyone is after.
  rows:
    - the harbourmaster's other ledger
    - a tide table that runs to the end of the world
    - the only key to the flood barrier
    - a jar of the original fog
    - the black box of [ship name]
    - a meteorite that has been a doorstop since 1904
    - the missing page of the city's charter
    - a battery the size of a bun that could run the trams for a year
    - the mask of the city's first hero
    - a wax cylinder of a voice that must be obeyed
    - the last dose of the serum
    - a warm egg dredged from forty fathoms
    - a compass that points at whoever is lying
    - the plates for the new fifty-crown note
    - a list of every informer in [district]
    - the brain of the founder of [company name]
    - a camera that takes tomorrow's photographs
    - the one link of the mayor's chain that ticks
    - a pearl with a light moving about in it
    - the deeds to the seabed
    - a diving helmet that is still talking
    - a briefcase that weighs more every day
    - the left hand of a robot saint
    - a signed confession from a man not yet born
    - a bottled ship with a live crew
    - the prototype of a machine for undoing things
