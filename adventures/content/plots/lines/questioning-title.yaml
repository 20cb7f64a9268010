plot questioning title:
  about: The title of a talk with a beaten lieutenant.
  rows: [A Quiet Word, Terms, Before the Police Come, An Offer, Five Minutes, Off the Record, Staff 
        Loyalty, The Small Print]
