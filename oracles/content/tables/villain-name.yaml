villain name:
  about: A name to put on a wanted poster.
  repeats: true
  rows:
    - {text: "[alias]", weight: 3}
    - {text: "[villain title] [villain word]", weight: 2}

alias:
  about: A villain's name that needs no title.
  rows: [
    Undertow, Dead Reckoning, Black Ice, Foreclosure, Last Orders, Dry Rot, Ballast, Curfew, Riptide,
    Hard Shoulder, Gallowglass, Lockjaw Annie, Closing Time, Flotsam, Keelhaul, Nightsoil, Second Post,
    Firedamp, Cold Call, Rough Music, Blind Corner, Loose Change, Grace Period, Standing Charge, Sea Coal,
    Quicklime, Whitebait, Long Division, Poor Relation, Fair Warning, Dog Watch, Small Hours, Bad Penny,
    Ill Wind, Spindrift, Jack Tar, Low Profile, Dutch Courage, Plimsoll, Sundry
  ]

villain title:
  about: What a villain insists on being called.
  rows: [
    Doctor, Captain, Madame, Mister, Professor, Baron, Sister, Alderman, Commodore, Mother, Deacon, Lady,
    Sergeant, Uncle, Judge, Matron, King, Dame, Old Man, Inspector
  ]

villain word:
  about: The second half of a villain's name.
  rows: [
    Brine, Verdigris, Mildew, Halogen, Arrears, Fathom, Gaslight, Lamprey, Solder, Vertigo, Ether, Shingle,
    Tarpaulin, Cinder, Mercury, Pendulum, Sleet, Wormwood, Static, Camphor, Eclipse, Gannet, Ratchet,
    Varnish, Zero, Bitumen, Marrow, Semaphore, Tripwire, Umbrage
  ]
