plot last episode:
  about: The name of the last episode.
  rows: [All Hands, High Water, Last Orders, The Day Itself, Curtain Up, Closing Time, Time and Tide, The
        Sharp End, Now or Never, Settling Day, Full Ahead, The Appointed Hour]
