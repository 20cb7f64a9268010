company name:
  about: A business with something in the basement.
  repeats: true
  rows:
    - {text: "[brand] [line of business]", weight: 2}
    - {text: "[surname] and [Daughters|Sons|Nephew|Partners]", weight: 1}

brand:
  about: A name from a brass plate.
  rows: [
    Meridian, Halcyon, Amalgamated, Northern Star, Evergreen, Trident, Provident, Blue Riband, Apex,
    Albatross, Keystone, Fairway, Imperial, New Dawn, Paragon, Steadfast, Three Crowns, Zenith, Goodwin,
    Perpetual
  ]

line of business:
  about: What a company says that it does.
  rows: [
    Dredging, Cold Storage, Pharmaceuticals, Holdings, Salvage, Robotics, Assurance, Aggregates, Biscuits,
    Telegraph, Security, Optics, Fertiliser, Shipping, Leisure, Gas and Light, Demolition, Laundries,
    Marine Research, Pest Control
  ]
