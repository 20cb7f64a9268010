gang name:
  about: A crew, with its article.
  repeats: true
  rows:
    - {text: "the [gang word] [gang kind]", weight: 2}
    - {text: "the [street] [gang kind]", weight: 1}

gang word:
  about: The first half of a gang's name.
  rows: [
    Wet Sunday, Brass Button, Left Luggage, Half Crown, Eel Pie, Back Stairs, Red Mitten, Slack Water,
    Blue Lamp, Night Ferry, Tin Chapel, Last Tram, Cold Supper, Rope Walk, Black Umbrella, Penny Gaff,
    Bottle Green, Early Closing, Third Class, Lobster Pot
  ]

gang kind:
  about: The second half.
  rows: [
    Boys, Widows, Irregulars, Choir, Mob, Cousins, Social Club, Wreckers, Volunteers, Saints, Removals,
    Syndicate, Apostles, Runners, Aunts, Rowing Club, Orphans, Regulars, Firm, Ramblers
  ]
