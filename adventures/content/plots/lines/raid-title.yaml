plot raid title:
  about: The title of a fight over the thing.
  rows: [After Closing, Smash and Grab, Night Visitors, Breaking and Entering, The Collection, Callers, 
        No Appointment, Goods Outward]
