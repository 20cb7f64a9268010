plot stakeout:
  about: The heroes reach the thing before the thieves do.
  rows:
    - It is still there when you arrive, and somebody has chalked a small cross on the back door. They will come tonight. You have until closing time to get ready.
    - Nobody has touched it yet. But a visitor came three times this week, and was seen pacing out the distance to the exit. You ask if you may stay the night.
    - You are in time, for once. The management offers you a chair, a torch and the assurance that nothing has ever been stolen, in a tone that suggests nobody has ever tried.
    - You ask to have it moved somewhere safer, and are told that this needs a meeting of the trustees, in May. So it will have to be defended where it is.
    - The telephone line to the building was cut an hour ago, very neatly. You send the boy for the police, without much hope, and look round at what you have to work with.
    - It is safe so far. Across the street, a van has been delivering the same box since lunchtime.
    - The night staff have all been sent free tickets to the same show. Two of them are too conscientious to go, and now there is you.
    - You find it where it should be, with a luggage label already tied on. The label says THURSDAY. It is Thursday.
