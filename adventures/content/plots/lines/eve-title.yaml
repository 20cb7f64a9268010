plot eve title:
  about: The title of the scene before the climax.
  rows: [Zero Hour, The Approach, Last Chance to Go Home, On the Threshold, Here Goes, The Doorstep, 
        Overture, Deep Breath, Within Sight, Ready or Not]
