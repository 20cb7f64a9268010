# Written by adventures.generator.fitting, from 1581 duels.
even: 12.7
heroes:
  bulwark: -1.3
  bycatch: 0.8
  fresnel: 0.3
  gantry: 0.6
  haar: 0.3
  hush: -0.4
  kestrel: -0.9
  latchkey: 0.6
  lifeboat: -0.8
  long odds: 0.6
  mudlark and sprat: 0.4
  notary: -1.9
  penny ferry: 2.0
  pilot light: -0.3
foes:
  auntie ledger: 1.3
  short measure: -1.7
  tallow: -2.5
  masthead: -3.4
  bosun grapnel: -3.5
  jenny handbrake: -0.3
  madame carillon: -0.7
  muffle: 0.5
  the tuner: -2.1
  weathercock: -2.6
  cold store: 0.3
  slick: 0.2
  widow neap: -0.8
  barnacle bride: -3.1
  the underwriter: 1.3
  small print: -0.9
  act of god: -1.4
  actuary: -1.9
  loss adjuster: -2.1
  the great perhaps: 2.8
  try your strength: -0.5
  miss direction: -2.2
  major blaster: 0.7
  elite blaster: -0.9
  major brick: 0.9
  elite brick: -2.1
  major speedster: -0.5
  elite speedster: -1.5
  major martial artist: 1.0
  elite martial artist: -2.1
  major psychic: 0.7
  elite psychic: -1.4
  major mystic: -0.0
  elite mystic: -1.7
  major gadgeteer: 0.1
  elite gadgeteer: -1.5
  major shapeshifter: 0.9
  elite shapeshifter: -1.5
  major controller: 1.3
  elite controller: -2.1
  major stalker: 0.5
  elite stalker: -2.1
  major commander: -0.1
  elite commander: -2.5
