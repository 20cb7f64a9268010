plot lull title:
  about: The title of a scene of downtime.
  rows: [Breathing Space, A Few Days' Grace, Between Tides, Make and Mend, Half Day, The Lull, Time in 
        Hand, Shore Leave, Nothing to Report, Ordinary Time, Dry Dock, A Quiet Spell, Light Duties, 
        Marking Time, Wet Weekend, Intermission, At Anchor, Odd Jobs, Dog Days, Slow News, Home Comforts, 
        Standing Easy]
