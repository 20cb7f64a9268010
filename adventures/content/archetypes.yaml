# What `solo new --archetype` draws on. Every text must be legal at PL 10, so keep extras to 35 PP.
common:
  - Critical Immunity
  - Danger Sense
  - Defiance
  - Augmented Recovery
  - Augmented Reroll
  - Augmented Stunt
  - Lucky Streak
  - Save Luck
  - Stock Luck
  - Improved Initiative
  - Improved Critical
  - Fearless
  - Great Endurance
  - Teamwork
  - Takedown
  - Ready For Anything

archetypes:
  blaster:
    about: Hits hard from a long way off.
    themes: {Fire: [Cinder, Kiln], Electricity: [Arc, Static], Light: [Flare, Prism], Radiation: [Isotope, Pitchblende]}
    nouns: [Lancer, Comet, Gunner, Beacon]
    raises: [force, accuracy]
    lowers: [resistance, tenacity]
    measures: {range: 3, scope: 1}
    skills: [perception, prowess, intimidation]
    stances: [Accurate Attack, Power Attack]
    attacks:
      "{theme} Bolt": Attack (Contact/Energy; Injury Tree; {descriptor}; Ranged, Brutal, Cumulative)
      "{theme} Volley": Attack (Contact/Energy; Dazing Tree; {descriptor}; Ranged, Multiattack, Cumulative)
      "{theme} Seeker": Attack (Contact/Energy; Injury Tree; {descriptor}; Ranged, Homing, Battering)
    tricks:
      "{theme} Burst": Attack (Flash/Energy; Dazing Tree; {descriptor}; Ranged, Burst Area, Selective)
      "{theme} Beam": Attack (Flash/Energy; Injury Tree; {descriptor}; Line Area, Brutal)
      Dazzle: Attack (Flash/Sensory; Obscuring Tree; {descriptor}; Ranged, Forked, Cumulative)
    powers:
      Overcharge: Enhance (Attack; Brutal; Buildup 12 [Start -4, Drain -4, Gain by Attacking])
      "{theme} Screen": Defend (Augmented; Reciprocate [Dampened, Energy])
    traits:
      - Flight
      - Standard Immunity (Total Resistance; {descriptor})
      - Standard Immunity (Minor Resistance; Energy)
      - Power Attack
      - Accurate Attack
      - Precise Attack (Cover)
      - Extended (Vision)
      - Life Support
    complication: {name: Running dry, text: You reach for the power and get a fizzle., condition: Weakened, recoverable: true}

  brick:
    about: Walks through whatever is in the way, and hits whatever is left.
    themes: {Earth: [Granite, Rubble], Bludgeoning: [Pig Iron, Ballast], Cold: [Berg, Glacier]}
    nouns: [Ox, Stevedore, Bollard, Piledriver]
    raises: [force, resistance]
    lowers: [defense, accuracy]
    measures: {strength: 9}
    skills: [prowess, intimidation, perception]
    stances: [Power Attack, Stalwart Defense]
    attacks:
      "{theme} Fist": Attack (Contact/Physical; Dazing Tree; {descriptor}; Brutal 2, Cumulative)
      Roundhouse: Attack (Contact/Physical; Injury Tree; {descriptor}; Sweeping, Brutal, Cumulative)
      Crush: Attack (Contact/Physical; Restraining Tree; {descriptor}; Battering, Continual, Cumulative)
    tricks:
      Shockwave: Attack (Flash/Physical; Dazing Tree; {descriptor}; Burst Area, Selective)
      Throw Something: Attack (Contact/Physical; Dazing Tree; {descriptor}; Ranged, Brutal, Battering)
      Bowl Over: Exert (Trip, Launch; Cone Area, Selective)
    powers:
      Thick Hide: Defend (Resistance; Augmented; Withstand)
      Getting Angry: Defend (Resistance; Augmented; Absorb [Force])
    traits:
      - Standard Immunity (Minor Resistance; Physical)
      - Standard Immunity (Total Resistance; Ballistic)
      - Leaping
      - Maneuver Immunity
      - Life Support
      - Power Attack
      - Fast Grab
      - Improved Interpose
    complication: {name: Hairline crack, text: An old break opens again., condition: Injured, recoverable: true}

  speedster:
    about: Goes first, hits everyone, and is somewhere else.
    themes: {Air: [Slipstream, Squall], Electricity: [Live Wire, Tram], Sonic: [Mach, Whipcrack]}
    nouns: [Courier, Express, Hare, Sprinter]
    raises: [defense, accuracy]
    lowers: [resistance, force]
    measures: {speed: 5, quickness: 5}
    skills: [prowess, perception, deception]
    stances: [Active Defense, Running]
    attacks:
      Hundred Blows: Attack (Contact/Physical; Dazing Tree; {descriptor}; Multiattack, Battering, Cumulative)
      Running Start: Attack (Contact/Physical; Injury Tree; {descriptor}; Brutal 2, Cumulative)
    tricks:
      "{theme} Wake": Attack (Flash/Physical; Dazing Tree; {descriptor}; Trail Area, Selective)
      Spin: Attack (Contact/Positional; Vulnerability Tree; {descriptor}; Forked 2, Cumulative)
      Handful of Gravel: Attack (Contact/Physical; Dazing Tree; Ballistic; Ranged, Multiattack)
    powers:
      Blur: Concealment (Distracting; Enduring; Augmented)
      Too Slow: Defend (Augmented; Counterstrike)
    traits:
      - Move-by Action
      - Stable
      - Climbing
      - Instant Escape
      - Permeate
      - Temporal Action
      - Standard Immunity (Major Defense; Ballistic)
      - Evasion 2
      - Uncanny Dodge
    complication: {name: Burnt out, text: You have run through your last three meals., condition: Fatigued, recoverable: true}

  martial artist:
    about: Has no powers, and has never needed any.
    themes: {Bludgeoning: [Belaying Pin, Rattan], Slashing: [Cutlass, Paper Fan], Piercing: [Marlinspike, Hatpin]}
    nouns: [Heron, Monk, Duellist, Mongoose]
    raises: [accuracy, defense]
    lowers: [force, resistance]
    measures: {speed: 1, strength: 2}
    skills: [prowess, stealth, insight, intimidation]
    stances: [Defensive Attack, Power Attack, On Guard]
    attacks:
      "{theme} Flurry": Attack (Contact/Physical; Dazing Tree; {descriptor}; Multiattack, Cumulative, Dangerous 2)
      "{theme} Strike": Attack (Contact/Physical; Injury Tree; {descriptor}; Brutal, Cumulative, Penetrating)
    tricks:
      Nerve Pinch: Attack (Contact/Physiological; Weakening Tree; Additional [Impairment Tree], Cumulative)
      Joint Lock: Attack (Contact/Physical; Restraining Tree; Continual, Cumulative)
      Leg Sweep: Exert (Trip; Burst Area [Smaller], Selective)
      "Thrown {theme}": Attack (Contact/Physical; Injury Tree; {descriptor}; Ranged, Forked, Ricochet)
    powers:
      Riposte: Defend (Augmented; Counterstrike)
      Roll With It: Defend (Augmented; Withstand)
    traits:
      - Power Attack
      - Instant Escape
      - Leaping
      - Climbing 2
      - Accurate (Hearing)
      - Condition Immunity (Prone)
      - Evasion 2
      - Fast Grab
      - Defensive Roll
      - Uncanny Dodge
    complication: {name: Old knee, text: It picks its moments., condition: Hindered, recoverable: true}

  psychic:
    about: Fights inside other people's heads.
    themes: {Fear: [Night Terror, Qualm], Despair: [Doldrum, Lament], Rage: [Grudge, Tantrum]}
    nouns: [Whisperer, Medium, Dreamer, Analyst]
    raises: [accuracy, tenacity]
    lowers: [resistance, defense]
    measures: {range: 2}
    skills: [insight, deception, persuasion, perception]
    stances: [Defensive Attack]
    attacks:
      "{theme} Spike": Attack (Impose/Mental; Dazing Tree; {descriptor}, Psionic; Ranged, Brutal, Cumulative)
      "Creeping {theme}": Attack (Afflict/Mental; Impairment Tree; {descriptor}, Psionic; Ranged, Progressive)
    tricks:
      Suggestion: Attack (Impose/Mental; Influence Tree; Psionic; Ranged, Cumulative, Brutal, Subtle)
      "Mass {theme}": Attack (Afflict/Mental; Dazing Tree; {descriptor}, Psionic; Burst Area, Selective)
      Telekinesis: Exert (Others; Psionic; Ranged, Additional)
    powers:
      Phantoms: Illusion (Selective)
      Pay No Attention: Concealment (Distracting; Enduring; Augmented)
      Mind Link: Aid (Ranged, Reduced Action)
    traits:
      - Standard Immunity (Major Resistance; Mental)
      - Accurate Ranged Detect (Minds)
      - Manipulate Immunity
      - Hovering (Rising)
      - True (Vision)
      - Temporal Negation
      - Anticipate
    complication: {name: Other people's thoughts, text: You cannot tell which ones are yours., condition: Distracted, recoverable: true}

  mystic:
    about: Has a spell for it, and a ward against yours.
    themes: {Darkness: [Eclipse, Inkwell], Fire: [Candle, Brimstone], Water: [Wellspring, Brine], Light: [Lodestar, Vesper]}
    nouns: [Witch, Cantor, Almanac, Conjuror]
    raises: [force, tenacity]
    lowers: [resistance, defense]
    measures: {range: 2}
    skills: [expertise, insight, intimidation, investigation]
    attacks:
      "{theme} Hex": Attack (Impose/Mystical; Dazing Tree; {descriptor}, Magic; Ranged, Brutal, Cumulative)
      "{theme} Dart": Attack (Contact/Mystical; Injury Tree; {descriptor}, Magic; Ranged, Homing, Cumulative)
    tricks:
      Binding: Attack (Impose/Mystical; Restraining Tree; Magic; Ranged, Forked, Cumulative)
      "{theme} Circle": Attack (Flash/Mystical; Weakening Tree; {descriptor}, Magic; Ranged, Burst Area, Selective)
      Wither: Transform (20; Magic; Ranged)
      Blessing: Bestow (Force +2; Magic; Ranged)
    powers:
      Counterspell: Nullify (Broad; Ranged, Reduced Action)
      Ward: Create (Transparent; Magic; Ranged, Augmented)
      Mirror Charm: Defend (Augmented; Reflect)
    traits:
      - Standard Immunity (Major Resistance; Mystical)
      - Teleport
      - Flight
      - Accurate Ranged Detect (Magic)
      - True (Vision)
      - Temporal Mitigation
      - Trance
    complication: {name: The price, text: What you borrowed from wants a payment., condition: Impaired}

  gadgeteer:
    about: Built something for exactly this, last night.
    themes: {Electricity: [Dynamo, Fuse], Sonic: [Klaxon, Gramophone], Acid: [Vitriol, Litmus], Ballistic: [Rivet, Sprocket]}
    nouns: [Tinker, Boffin, Fitter, Patent]
    raises: [accuracy, defense]
    lowers: [resistance, tenacity]
    measures: {range: 2, quickness: 2}
    skills: [expertise, investigation, perception, treatment]
    stances: [Take Cover, Accurate Attack]
    attacks:
      "{theme} Gun": Attack (Contact/Energy; Dazing Tree; {descriptor}, Technology; Ranged, Multiattack, Cumulative)
      "{theme} Rocket": Attack (Contact/Physical; Injury Tree; {descriptor}, Technology; Ranged, Homing, Brutal)
    tricks:
      Glue Bomb: Attack (Flash/Material; Restraining Tree; Technology; Ranged, Burst Area [Smaller], Cumulative)
      Gas Pellet: Attack (Infuse/Physiological; Fatigue Tree; Gas, Technology; Ranged, Cloud Area)
      Flash Bulb: Attack (Flash/Sensory; Obscuring Tree; Light, Technology; Cone Area, Cumulative)
      Jammer: Attack (Impose/Energy; Suppression Tree; Technology; Ranged, Battering, Cumulative)
    powers:
      Folding Barricade: Create (Technology; Ranged, Augmented)
      Chameleon Coat: Concealment (Blending; Enduring; Augmented)
      Spotter: Aid (Ranged, Reduced Action)
    traits:
      - Swinging
      - Flight
      - Life Support
      - Accurate Ranged Detect (Heat; Visual)
      - Piercing (Vision)
      - Standard Immunity (Major Resistance; {descriptor})
      - Improved Smash
      - Precise Attack (Concealment)
    complication: {name: Untested, text: It worked on the bench., condition: Weakened, recoverable: true}

  shapeshifter:
    about: Is whatever shape the fight calls for.
    themes: {Slashing: [Brindle, Feral], Poison: [Adder, Nettle], Acid: [Tallow, Jelly]}
    nouns: [Changeling, Menagerie, Mongrel, Selkie]
    raises: [resistance, tenacity, force]
    lowers: [defense, accuracy]
    measures: {strength: 5, speed: 1}
    skills: [prowess, deception, stealth, perception]
    stances: [Reckless Defense, Defiant]
    attacks:
      Wolf Shape: Attack (Contact/Physical; Injury Tree; {descriptor}, Mutant; Brutal, Consume, Cumulative)
      Bear Shape: Attack (Contact/Physical; Dazing Tree; {descriptor}, Mutant; Sweeping, Brutal, Cumulative)
    tricks:
      Python Shape: Attack (Contact/Physical; Restraining Tree; Mutant; Continual, Cumulative), Climbing 2
      Hawk Shape: Attack (Contact/Sensory; Obscuring Tree; Mutant; Multiattack, Cumulative), Flight
      Hornet Shape: Attack (Contact/Physiological; Fatigue Tree; Poison, Mutant; Burst Area, Selective)
      Porcupine Shape: Attack (Contact/Physical; Injury Tree; Piercing, Mutant; Ranged, Forked, Battering)
    powers:
      Camouflage: Concealment (Blending; Enduring; Augmented)
      Knit Together: Healing (Simple 2 [Tools], Reduced Action; Selfish)
    traits:
      - Shifting State (Flexible)
      - Standard Immunity (Major Recovery; Physical)
      - Instant Escape
      - Leaping
      - Burrowing
      - Senses (Ranged [Smell], Accurate [Smell])
      - Fast Grab
      - Improved Grab
    complication: {name: Stuck halfway, text: You have the legs of one thing and the balance of another., condition: Hindered, recoverable: true}

  controller:
    about: Decides where everyone else may stand.
    themes: {Cold: [Rime, Sleet], Gravity: [Plumb, Deadweight], Earth: [Quicksand, Shingle], Water: [Sluice, Weir]}
    nouns: [Warden, Architect, Turnkey, Surveyor]
    raises: [force, resistance]
    lowers: [defense, tenacity]
    measures: {range: 2, strength: 4}
    skills: [prowess, perception, expertise]
    attacks:
      "{theme} Grip": Attack (Flash/Material; Restraining Tree; {descriptor}; Ranged, Brutal, Cumulative)
      "{theme} Hammer": Attack (Flash/Physical; Dazing Tree; {descriptor}; Ranged, Indirect, Battering, Cumulative)
    tricks:
      "{theme} Field": Environment (Advanced Hamper [Physical; Restrained/Bound]; {descriptor}; Ranged, Selective)
      "{theme} Trap": Attack (Flash/Material; Hampering Tree; {descriptor}; Ranged, Burst Area, Zone)
      "{theme} Shove": Exert (Trip, Launch; {descriptor}; Ranged, Multiattack)
      "{theme} Rain": Attack (Flash/Physical; Dazing Tree; {descriptor}; Ranged, Storm Area, Cumulative)
    powers:
      "{theme} Wall": Create ({descriptor}; Ranged, Augmented)
      "{theme} Shell": Defend (Resistance; Augmented; Withstand)
    traits:
      - Standard Immunity (Total Resistance; {descriptor})
      - Maneuver Immunity
      - Hovering (Rising)
      - Sure 2
      - Senses (Ranged [Touch], Accurate [Touch])
      - Life Support
      - Improved Manhandle
    complication: {name: Too much at once, text: You are holding up more than you can keep track of., condition: Distracted, recoverable: true}

  healer:
    about: Keeps everyone else standing.
    themes: {Light: [Daybreak, Halo], Water: [Spa, Rainwater], Poison: [Foxglove, Laudanum]}
    nouns: [Medic, Almoner, Apothecary, Orderly]
    raises: [tenacity, defense]
    lowers: [force, accuracy]
    measures: {range: 1}
    skills: [treatment, insight, persuasion, perception]
    stances: [Defensive Attack, Defiant]
    attacks:
      Sedative: Attack (Infuse/Physiological; Dazing Tree; {descriptor}; Ranged, Brutal, Cumulative)
      Transfusion: Attack (Contact/Physiological; Fatigue Tree; {descriptor}; Ranged, Consume, Cumulative)
    tricks:
      "{theme} Tonic": Bestow (Force +2; Ranged)
      "{theme} Shelter": Defend (Burst Area, Selective)
      Quarantine: Attack (Infuse/Physiological; Weakening Tree; {descriptor}; Burst Area, Selective)
    powers:
      "{theme} Touch": Healing (Simple 2 [Tools], Ranged, Reduced Action; Selfless)
      "{theme} Wave": Healing (Simple 2 [Tools], Burst Area, Selective)
    traits:
      - Share Luck
      - Standard Immunity (Total Resistance; Toxins)
      - Standard Immunity (Major Recovery; Physical)
      - Life Support
      - Flight
      - Temporal Mitigation
      - Leadership
      - Improved Interpose
    complication: {name: Double shift, text: You have given away more than you had., condition: Fatigued}

  stalker:
    about: Is not seen until it is too late, and not for long then.
    themes: {Darkness: [Blackout, Gloaming], Poison: [Hemlock, Wormwood], Fear: [Gooseflesh, Curfew]}
    nouns: [Prowler, Moth, Footpad, Lodger]
    raises: [accuracy, defense]
    lowers: [resistance, tenacity]
    measures: {speed: 1, range: 1}
    skills: [stealth, prowess, perception, intimidation]
    stances: [Stalking]
    attacks:
      "{theme} Knife": Attack (Contact/Physical; Injury Tree; {descriptor}; Brutal 2, Subtle, Dangerous 3)
      "{theme} Dart": Attack (Contact/Physiological; Dazing Tree; {descriptor}; Ranged, Repeatable, Cumulative)
    tricks:
      Garrotte: Attack (Contact/Physiological; Fatigue Tree; Progressive, Cumulative)
      Lights Out: Environment (Advanced Restrict Sense [Visual; Within Area]; Darkness; Ranged, Selective)
      Hamstring: Attack (Contact/Physical; Hampering Tree; Slashing; Additional [Vulnerability Tree], Cumulative)
    powers:
      Unseen: Concealment (Cloaking; Enduring; Augmented 2)
      Half Seen: Concealment (Blending; Enduring; Augmented)
    traits:
      - Climbing 2
      - Teleport
      - Permeate
      - Clear 5 (Vision)
      - Instant Escape
      - Accurate (Hearing)
      - Hide in Plain Sight
      - Evasion
    complication: {name: Caught in the light, text: Everybody is looking straight at you., condition: Vulnerable, recoverable: true}

  commander:
    about: Is the least dangerous person on the team, and the reason that it wins.
    themes: {Ballistic: [Grapeshot, Musket], Slashing: [Sabre, Pennant], Sonic: [Bugle, Loudhailer]}
    nouns: [Skipper, Marshal, Foreman, Commodore]
    raises: [tenacity, accuracy, defense]
    lowers: [force, resistance]
    measures: {range: 1}
    skills: [persuasion, insight, intimidation, expertise]
    stances: [On Guard, Defiant]
    attacks:
      "{theme} Salute": Attack (Contact/Physical; Dazing Tree; {descriptor}; Ranged, Multiattack, Cumulative)
      "{theme} Charge": Attack (Contact/Physical; Injury Tree; {descriptor}; Brutal, Battering, Cumulative)
    tricks:
      Call the Shot: Attack (Afflict/Tactical; Vulnerability Tree; Ranged, Forked, Battering, Cumulative)
      Covering Fire: Attack (Flash/Tactical; Impairment Tree; {descriptor}; Cone Area, Selective)
      Close Ranks: Defend (Burst Area, Selective)
    powers:
      Orders: Aid (Ranged, Reduced Action)
      Battle Plan: Bestow (Accuracy +1; Ranged, Reduced Action)
    traits:
      - Leadership
      - Share Luck
      - Spread Luck
      - Charge Luck
      - Manipulate Immunity
      - Temporal Bonus
      - Inspire 2
      - Commander
      - Set-Up
    complication: {name: The last lot, text: You gave this same order once before., condition: Impaired, recoverable: true}
