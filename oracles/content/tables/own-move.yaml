own move:
  about: What someone does for their own reasons, to follow their name.
  rows:
    - has borrowed a great deal of money from [gang name]
    - has been caught after hours at [place]
    - has not been home for three nights
    - asks you for a favour, and will not say what it is for
    - has taken a job with [company name]
    - has sold everything but a suitcase
    - has come by [macguffin], and does not know what it is
    - is about to do something brave and stupid at [place]
    - has told you a lie, and not a good one
    - has made a bargain with [villain name]
    - has gone to the papers
    - has started carrying a weapon, by the wrong end
    - wants to meet, somewhere with two exits
    - has been arrested, and will not give a reason
    - has booked a passage on [ship name]
    - has dug something up, literally
    - offers to trade what they know for your help
    - has changed the locks and the colour of their hair
    - is being followed, and seems to like it
    - has burnt a lot of papers in the yard
