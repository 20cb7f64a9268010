# Whom the generator may cast. Chiefs and lieutenants are sheets, each with how it is introduced.
factions:
  tallymen:
    gang: the Tallymen
    crew: hard-faced dockers
    mark: a brass tally with its number filed off
    minion: lumper
    heavy: wharf-rat
    chiefs:
      auntie-ledger: She runs the docks from the back of a tea shop, and everybody owes her something.
      short-measure: He was an inspector of weights, and can take a little off anything.
    lieutenants:
      tallow: He burns buildings to order, and smells of birthdays.
      masthead: She was a whaler's lookout, and has a rifle as long as an oar.
      bosun-grapnel: He has a winch where his left arm was, and charges by the hour.
      jenny-handbrake: She has never passed a driving test, and resents having had to park.
  belfry:
    gang: the Belfry
    crew: three-legged bronze things
    mark: a little brass cog that hums when you hold it
    minion: clapper
    heavy: bellhop
    chiefs:
      madame-carillon: She is the last of the bell-founders, and can find the note that breaks anything.
      muffle: He tied the leather on the funeral bells, until the quiet got into him.
    lieutenants:
      tuner: He thinks that people are badly made instruments, and has brought his tools.
      weathercock: It is six feet of gilded copper, and the wind does what it says.
  low water:
    gang: the Low Water crowd
    crew: drowned sailors
    mark: a wet penny from 1911 with a barnacle on it
    minion: drowned-hand
    heavy: false-light
    chiefs:
      cold-store: He was locked in the fish market's freezer over a bank holiday, and has not thawed.
      slick: It came up with the oil, and it has opinions.
      widow-neap: The sea took her husband, and she has an arrangement about weekends.
    lieutenants:
      barnacle-bride: She waited on the harbour steps until the harbour grew over her.
  lodestar:
    gang: Lodestar Mutual
    crew: company security guards
    mark: a claim form dated the day before
    minion: site-guard
    heavy: bailiff
    chiefs:
      underwriter: He has insured the whole city for more than it is worth, and his suit has missiles.
      small-print: It is a contract that has been amended so often that it can walk.
      act-of-god: He rides a thunderhead, and no policy covers him.
    lieutenants:
      actuary: She knows to the minute when you will die, and likes to keep to schedule.
      loss-adjuster: He carries a steel umbrella, and is looking for what you cannot do without.
  pier show:
    gang: the Pier Show
    crew: laughing tin sailors
    mark: a scorched ticket for the second house
    minion: tin-sailor
    heavy: barker
    chiefs:
      great-perhaps: He vanished on stage in 1926, and has been working up to the second half.
      try-your-strength: She was the strongwoman on the burnt pier, and will haunt it until somebody beats her.
    lieutenants:
      miss-direction: She was the knife thrower's assistant, and got tired of standing still.

# How an invented villain is introduced, by archetype.
newcomers:
  blaster: ["[he] glows at the seams, and has to sleep in the bath.", "[he] points at things, and they have to be replaced."]
  brick: ["[he] has not used a door since the accident.", "[he] is about the size of a tram shelter, and less yielding."]
  speedster: ["[he] finishes your sentences, and has usually left by then.", "[he] is blurred in every photograph, including the one on the bus pass."]
  martial artist: ["[he] has no powers, and is tactful about people who need them.", "[he] taught deportment at a good school, and can break a collarbone with a book on [his] head."]
  psychic: ["[he] knows what you are thinking, and is disappointed.", "[he] was a marriage counsellor, until the day [he] heard it all at once."]
  mystic: ["[he] read the wrong book aloud in the public library, and never took it back.", "[he] casts two shadows, and is on bad terms with one."]
  gadgeteer: ["[he] was sacked from the tram works for improving things.", "[he] clinks when [he] walks, and none of it is money."]
  shapeshifter: ["[he] has been several of the animals in the zoo, and knows their views.", "[he] is never quite the same height twice."]
  controller: ["[he] used to be in town planning, and still decides where people may stand.", "[he] has only to look at a floor for it to take [his] side."]
  stalker: ["[he] has been standing behind people since infancy.", "[he] is chiefly known as a draught, just before it happens."]
  commander: ["[he] was cashiered from three navies, and kept the hats.", "[he] has a voice that makes people stand up straight before they know why."]
