deathtrap:
  about: A needlessly slow way to be killed.
  rows:
    - You are chained to a mooring post at low water, with a tide table to read.
    - You are lashed to the clapper of the cathedral's great bell, at ten to twelve.
    - You are on the conveyor at the cannery, between the sardines and the lids.
    - You are in a dry dock, under a ship, and somebody is knocking out the props.
    - You are in a car, in the crusher, with the radio left on for company.
    - You are standing on a block of ice, with a wire round your neck and the heating on.
    - You are tied to the gears of the swing bridge, and a yacht is hooting.
    - You are sealed in the gasholder as the city turns on its ovens.
    - You are strapped to the biggest rocket of the regatta fireworks.
    - You are in the aquarium's shark tank, in a suit of kippers.
    - You are at the focus of the lighthouse lens, and dusk is coming on.
    - You are in a grain silo that is being filled.
    - You are holding a lever that keeps a lift full of strangers from falling, and the room is on fire.
    - You are tied across the rails of the cliff railway, where the two cars pass.
    - You are in the mould for the mayor's new statue, and the bronze is nearly ready.
    - You are hanging from a weather balloon, by a knot that a gull is interested in.
    - You are in a hotel laundry's largest drum, and it is set to boil.
    - You are wired to a pianola that will reach the fatal note in the third verse.
    - You are on the thirtieth floor of a block that is to be blown up at noon, before a paying crowd.
    - You are in a lock chamber with a barge coming in, and an inch to spare on either side.
