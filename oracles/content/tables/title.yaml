title:
  about: A name for an episode or an adventure.
  rows: [
    Slack Water, Small Craft Warning, A Run on the Bank, Lighting-Up Time, Goods Inward, No Fixed Abode,
    The Morning Tide, Persons Unknown, Wear and Tear, Out of Hours, Foul Ground, A Word in Private, Red Sky,
    Known Associates, Dead Weight, The Long Way Round, Visibility Poor, Sale or Return, Deep Water,
    Any Other Business, Harbour Dues, The Night Shift, Backing Northerly, Breakages, Not Wanted on Voyage,
    Sound and Fury, Loose Ends, All Hands, The Usual Suspicions, Weather Permitting
  ]
