occupation:
  about: What someone does all day.
  rows: [
    harbour pilot, night nurse, crime reporter, desk sergeant, pawnbroker, tram driver, marine biologist,
    insurance clerk, undertaker, locksmith, ward councillor, fishmonger, crane operator, archivist,
    customs officer, taxi driver, pub landlord, stage magician, union steward, pathologist,
    lighthouse engineer, street preacher, defence solicitor, bookmaker, science teacher, salvage diver,
    radio host, retired henchman, costume mender, auctioneer, sewer inspector, ice-cream seller,
    prison visitor, window cleaner, ship's cook, weather forecaster, probation officer, antiques dealer,
    lab technician, organist
  ]
