witness:
  about: Someone who saw it.
  rows:
    - a night watchman who was asleep, but has dreamed it very accurately
    - a child of six who knows every make of van
    - a [occupation] who should have been somewhere else
    - a birdwatcher with four hundred photographs of the wrong thing, and one of the right
    - a parrot
    - two sisters who disagree about everything except the hat
    - a getaway driver who was left behind
    - a tourist who took it for street theatre, and tipped
    - a burglar who was busy next door
    - a very old man who saw the same thing in 1961
    - a nun with a stopwatch
    - a [occupation] who [quirk]
    - a courier who delivered the parcel and kept the receipt
    - a living statue who did not like to break character
    - an angler who has not looked up, but hears everything
    - a traffic warden who ticketed the escape vehicle
    - a medium who gets it all from the dead, a day late
    - a cleaner whom nobody has noticed in nineteen years
    - a drunk who has been telling the truth all night
    - a student who was filming a pigeon
    - a guard who has been paid to forget, though not enough
    - a crane driver who saw it all from above, very small
