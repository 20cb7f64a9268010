crime:
  about: A crime in progress.
  rows:
    - A crew is winching the entire strongroom out of the Harbour Savings Bank, with the manager still in it.
    - Somebody is going along [street] collecting protection money, with a card reader.
    - An armoured van is being opened like a tin outside [place].
    - The guests at a charity ball are being relieved of their jewels, table by table, with the soup.
    - A tram has been hijacked, and is being made to skip stops.
    - Crates marked "Bibles" are coming ashore from [ship name], and one has just growled.
    - A witness is being walked to the end of the pier, in new boots.
    - Petrol is being carried into [place] by people who have brought marshmallows.
    - A prison van has been stopped on the swing bridge by roadworks that were not there at lunchtime.
    - Thieves at the Maritime Museum have ignored the gold and are unbolting [macguffin].
    - A [occupation] is being bundled into a laundry van on [street].
    - The night shift at [company name] has been locked in the canteen while somebody empties the laboratory.
    - A picket line is about to be broken up by people who do it for a living.
    - Somebody is stealing the lead off the cathedral, and the roof with it.
    - An auction of stolen weapons has reached the demonstrations.
    - The hospital's pharmacy is being loaded into an ambulance that is not one.
    - The tenants of [street] are being evicted at midnight, through the windows.
    - A judge is being dangled from the Corn Exchange until she reconsiders.
    - The lifeboat is being stolen, on a night when it will be needed.
    - Drums of something that glows are being rolled into the canal.
    - The ballot boxes from [district] are being swapped in a lay-by.
    - A tunnel has come up in the wrong shop, and the diggers are robbing it anyway.
    - The takings of the dog track are leaving by the roof.
    - Somebody is cutting the cable that carries every telephone call out of town.
