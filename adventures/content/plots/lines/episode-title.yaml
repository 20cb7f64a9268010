plot episode title:
  about: The name of an episode, which gives nothing away.
  rows: [First Signs, Slack Water, Small Hours, Enquiries, A Falling Glass, Loose Ends, Undertow, The 
        Turn of the Tide, Dead Reckoning, Soundings, Half Light, Close Hauled, Foul Ground, Short Notice, 
        Lee Shore, Night Work, Cross Currents, Wet Paint, Second Post, Heavy Weather, Shoal Water, No 
        Thoroughfare, Early Closing, Strange Bedfellows, Making Way, Dirty Weather, Back Doubles, The 
        Middle Watch, Signs and Portents, Taking On Water, Flotsam, By Other Means, Fair Warning, The 
        Long Way Round, Running Repairs, Chop and Change]
