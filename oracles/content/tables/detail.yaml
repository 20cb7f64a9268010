detail:
  about: Something to notice on arriving.
  rows:
    - Every clock here has stopped at a different time.
    - It smells of hot wiring and oranges.
    - There is an inch of seawater on the floor, and it is flowing uphill.
    - The gulls are lined up along the gutter, all facing the same way.
    - A radio is reading the shipping forecast to nobody.
    - Somebody has swept up, and recently.
    - The lights dim every eleven seconds.
    - A dog is waiting outside with the air of one who was told five minutes.
    - Frost has formed on the inside of one window.
    - The rain is coming down like a bill.
    - A brass band is rehearsing the same eight bars next door.
    - There is scaffolding over everything, and no sign of a builder.
    - A school party is being counted for the third time.
    - The fog has got indoors.
    - A mug of tea stands on the step, still hot.
    - The fire doors have been chained, with new chain.
    - Your own face looks down from a poster, advertising cough sweets.
    - Something large has been dragged through here, and has stopped to rest.
    - The floor hums, just enough to walk a pencil off a desk.
    - Wet paint signs hang on things that are not wet.
    - A wedding is being photographed, whatever else may happen.
    - All the cameras have been turned politely to the wall.
    - The power is off, and people have found candles.
    - A chip van has arrived ahead of the police.
