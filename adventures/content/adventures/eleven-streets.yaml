name: Eleven Streets
about: The flood of 1703 has come back for what she was promised. One night, a whole city, and only one of you.
premise: >-
  In 1703 the Mayor bought off the flood with a promise of eleven streets. She wants them as homes for the drowned,
  who are not attacking the town but carrying people out of it. The storm is Lodestar's, which has insured the low
  streets with their people in them. The promise does not say which streets, and Lodestar Wharf has just eleven.
pl: 10
heroes: [bulwark, lifeboat, gantry, kestrel, fresnel, bycatch]
inherits: [bell paid for, city warned, ivy keeper, roake cleared, pell stays, knows the terms, book copied, lodestar has dot, owes lodestar]

people:
  baker: {name: Hester Dunn, about: The baker on Cable Street. Expects things of you., attitude: friendly}
  odile: {name: Odile Marsh, about: Night engineer at the tide barrier. Trusts gauges.}
  roake: {name: Captain Roake, about: 'Master of the ferry, until he put her on the Calf Sand.'}
  pell: {name: Ambrose Pell, about: Keeper of the Tide Tables for forty years. Drowned.}
  mayor: {name: Mayor Quill, about: Took the job because it was mostly opening things., motive: Not to be the one who decides.}
  neap: {name: Widow Neap, about: The sea took her husband. She has an arrangement about weekends., sheet: widow-neap}
  sea: {name: Her Highest Water, about: The flood of 1703., motive: Somewhere to put everybody., foe: true, sheet: her-highest-water}
  storm: {name: Act of God, about: Lodestar keeps him on a retainer., foe: true, attitude: hostile, sheet: act-of-god}
  underwriter: {name: The Underwriter, about: The chairman of Lodestar Mutual., motive: A total loss., foe: true, attitude: hostile, sheet: underwriter}

threads:
  the oldest debt: Saltmarket owes the sea eleven streets, and they fall due at the equinox.
  odd tides: Something is putting the tides out, and it is getting worse.
  lodestar: What does Lodestar Mutual want with the low streets?
  the barge: Madame Carillon has not a penny. Who paid for the barge?
  dot sold: Lodestar has Dot, somewhere in Head Office.
  the sea is owed: The sea has been put off and not paid. She will be back.

clues:
  the terms:
    text: The promise of 1703 is for "eleven streets, with vacant possession". It does not say which.
    leads_to: the reckoning
    false_leads: The promise is supposed to be void if the Mayor is a woman.
  the wharf:
    text: Lodestar Wharf, the Company's new quarter, is all offices. Nobody sleeps there. It has eleven streets.
    leads_to: the reckoning
  bearers:
    text: Everyone whom the drowned have dragged off has turned up on the Hill, soaked and unhurt. They are clearing the houses.
    leads_to: cable street
    inspiration: water 1
  the policy:
    text: Lodestar has insured the low streets abroad, for ten times their worth, with the people in them. It has been paying for disasters all year.
    inspiration: water 2

clocks:
  water:
    name: The water
    segments: 5
    full: The church clock strikes four, under water. It is the top of the tide.
  missing:
    name: The list of the missing
    segments: 5
    full: At the rest centre on the Hill, they have run out of wall to pin the names on.

scenes:
  notice:
    episode: Notice to Quit
    title: Notice to Quit
    place: Cable Street
    meets: [baker, mayor]
    opens: the oldest debt
    text: |
      On Tuesday morning the tide goes out, and keeps going. By noon there are four miles of mud, and the boats are lying about on it like shoes.
      It has left something on every doorstep in the low streets: a flat grey stone, with THURSDAY on it in worm casts.
      "It's the old business," says Mayor Quill, who has come to the bakery because there are reporters at the Town Hall. "In 1703 there was a flood, and the Mayor got on the church roof and promised it eleven streets if it would go away. We do it as a pageant. I never thought that anybody had been listening."
      "Well, I'm not shifting," says Hester Dunn. "I've got dough in."
    also:
      city warned: Half of her neighbours have gone already. They read about the tides in the paper, and have had a bag packed since.
      ivy keeper: A note has come from the Keeper of the Tide Tables. Miss Tench makes it four on Friday morning, and nineteen feet. She has underlined nothing, and you believe every word.
      owes lodestar: There is also a letter from Lodestar Mutual, reminding you of what you owe, and requiring you to take Thursday off. It pulls at your feet like a current. Hester reads it, and points out that most of the trouble will be on Friday.
    lesson: You cannot get everything ready, and on the night you cannot be everywhere. Whatever you prepare now will look after itself then.
    branches: {knows the terms: forearmed}
    next: two days

  forearmed:
    text: You, at least, have heard the exact words.
    reveals: the terms
    next: two days

  two days:
    title: Two Days
    downtime:
      actions: 3
      projects:
        - text: Get Captain Roake to raise a fleet of small boats
          skills: [persuasion, prowess, intimidation]
          dc: 16
          helped_by: roake friendly
          bonus: {roake cleared: 1}
          milestones:
            - {successes: 1, text: He knows every cellar that will flood first. He has been thrown out of most of them., surge: reroll, meets: roake}
            - {successes: 2, text: 'Forty dinghies and a pedalo, on trailers. They will take the underpass and the gaol.', sets: boats}
        - text: Move the Infirmary's generator upstairs
          skills: [strength, expertise, treatment, prowess]
          dc: 16
          milestones:
            - {successes: 1, text: Matron shows you how to lift properly., surge: recover}
            - {successes: 2, text: It is in the chapel on the third floor. The Infirmary will not need you., sets: generator}
        - text: Go from door to door in the low streets
          skills: [persuasion, insight, deception, intimidation]
          dc: 16
          bonus: {city warned: 1, book copied: 1}
          milestones:
            - {successes: 1, text: You learn who is deaf and who is only stubborn., surge: reroll}
            - {successes: 3, text: 'Most of them will go tonight, as a favour to you, and by the back lanes. There will be no crush at the Hill gates.', sets: wardens}
        - text: Read the small print at the Town Hall
          skills: [investigation, expertise, perception, stealth]
          dc: 16
          bonus: {ivy keeper: 1}
          milestones:
            - {successes: 1, text: The original is in a drawer with the pageant costumes., reveals: the terms}
            - {successes: 2, text: Under it are this year's planning consents., reveals: the wharf}
    next: first watch

  first watch:
    episode: The Night
    title: Thursday, Ten O'Clock
    place: The Town Hall
    ticks: water
    text: |
      It comes back at a walking pace, with no waves, like somebody who has a right to be there. That would be bad enough. But at dusk a storm arrived from inland, against the wind, and is standing over the low streets with its sleeves rolled up.
      The Mayor has three telephones, and they all go at once.
      A tram has stalled in the Gasworks underpass, with the late shift aboard. The Infirmary's basement is filling. And in Cable Street there are things coming up the slipway, in old-fashioned clothes, and taking people out of their beds.
      She holds out all three receivers.
    also:
      boats: On the first, somebody is shouting that Roake's boats are nearly at the tram.
      generator: On the second, Matron is only ringing to say that she can manage.
    choices:
      - {text: The tram. Thirty people and about ten minutes., to: the tram, needs: not boats, sets: did tram}
      - {text: The Infirmary. If the generator stops then so does Ward Six., to: the infirmary, needs: not generator, sets: did infirmary}
      - {text: Cable Street. Nobody else can fight those things., to: cable street, sets: did street}

  the tram:
    title: The Number Nine
    place: The Gasworks underpass
    text: Only the top deck is showing. They have passed the smallest up to the luggage rack, and the conductor is going round, from habit or to keep them calm, collecting fares.
    task:
      goal: Get thirty people out of the tram.
      stakes: Two more marks on the list of the missing.
      tags: [rescue, water, heavy]
      degrees: 7
      dc: 21
      time: {limit: 8 minutes, each: 2 minutes}
      group: combined
      sufficient: {strength 10: 'You pick it up. The conductor rings the bell twice.'}
      pressure: [The lights go out on the top deck., They have started singing.]
      approaches:
        - {text: Swim them out two at a time, skill: prowess}
        - {text: Get behind it and push, skill: strength, dc: 16}
        - {text: Bridge the dead section of wire, skill: expertise}
        - {text: Talk them into a chain along the roof, skill: persuasion}
        - {text: Find the workmen's door in the tunnel wall, skill: perception}
    outcomes:
      win: You count them up the steps. Thirty, and the conductor, who gives you a transfer.
      lose: {text: You count them up the steps. You count them again. Then you go back down until somebody stops you., ticks: {missing: 2}}
    next: midnight

  the infirmary:
    title: Ward Six
    place: The Infirmary
    text: The generator is in the basement, up to its knees, and the water round it is fizzing. Four floors up, nine machines are breathing for nine people. "It needs somebody to stand in that," says Matron, "and I have nobody to spare who would."
    task:
      goal: Keep the current going until the wards are switched over.
      stakes: Two more marks on the list of the missing.
      tags: [machine, electric, water, equipped]
      degrees: 8
      dc: 21
      rounds: 4
      peril: "Live Water 7 [Constant, Energy]: Attack (Dazing Tree; Electricity)"
      group: assisted
      approaches:
        - {text: Rewire it above the waterline, skill: expertise}
        - {text: Lift it and hold it there, skill: strength, dc: 16}
        - {text: Rig the hand bellows so that the load can be cut, skill: treatment, dc: 16}
        - {text: Find where the water is getting in, skill: perception}
        - {text: Sandbag it faster than it fills, skill: prowess}
        - {text: Wall the water off, skill: expertise, dc: 16, needs: create}
    outcomes:
      win: The lights dip, and steady. Matron looks at your hair and says that it will probably grow back the same colour.
      lose: {text: The lights go. The nurses work the bellows by hand until morning. There are nine machines and seven nurses., ticks: {missing: 2}}
    next: midnight

  cable street:
    title: Cable Street
    place: Cable Street
    text: |
      There are dozens of them, in jerseys and shrouds and one top hat, and they are going from house to house. One comes out of number twelve with old Mrs Tripp over its shoulder, screaming. Another follows with her budgerigar.
      They do not hurry, and they do not seem to have noticed you. Four are working on the bakery door.
    choices:
      - {text: Get between them and the bakery., to: the bakery door}
      - {text: 'Hold back, though she is screaming, and see where they take her.', to: following}

  the bakery door:
    fight:
      villains: [{sheet: drowned-hand, pl: 10, count: 6}]
      villain_points: 20
      objectives: {heroes: {hold_out: 4}}
      setting: streets
      surroundings: [water, night]
      distance: 30
      width: 100
      depth: 36
      ceiling: 40
      environments: [Rain, Basic Impede Movement 2 (Ground)]
      cover: {name: the baker's van, at: [-12, 8], level: full, material: iron}
    outcomes:
      win:
        text: |
          The drowned fall back to the slipway, and leave the rest of the street alone. Widow Neap comes wading round the corner, with her skirts in one hand.
          "You great lump," she says. "They were taking them up the Hill. They can't talk on weekdays. That's twenty houses that they won't get to now."
        meets: neap
        reveals: bearers
        ticks: missing
        setback: hindrance
      lose:
        text: Cold hands close on you, and you wait to be taken down the slipway. Instead you are carried up two hundred steps, and put down on a bench beside Mrs Tripp. One of them pats you. Then they go back for more.
        reveals: bearers
    next: midnight

  following:
    task:
      goal: Keep Mrs Tripp in sight through the flooded lanes.
      stakes: You lose them, and a good deal of time.
      tags: [tracks, water]
      degrees: 5
      dc: 21
      rounds: 3
      group: inverse aid
      approaches:
        - {text: Wade after them, skill: prowess}
        - {text: Follow the budgerigar, skill: perception}
        - {text: Fall in at the back and shuffle, skill: stealth}
        - {text: Notice how they are holding her, skill: insight}
        - {text: Notice that they have brought her pills, skill: treatment, dc: 16}
    outcomes:
      win:
        text: They go uphill. At the top of Jacob's Ladder they put her on a bench, and the cage beside her, and the one in the top hat raises it. It has her chin. You run back down, and start telling people to open their doors.
        reveals: bearers
        sets: doors open
      lose:
        text: You lose them in Eel Lane. When you get back, the street has barricaded itself into its cellars, which is the worst thing that it could have done.
        ticks: missing
    next: midnight

  midnight:
    title: Midnight
    place: The Town Hall
    ticks: water
    text: The Town Hall has moved up a floor. The Mayor has been writing things on the back of her hand.
    also:
      boats: Roake has taken everybody off the tram, and was rude to each of them individually.
      generator: The Infirmary's windows are the only lights in the low town.
      not did street: Cable Street is half empty. Nobody knows where the things took them. The rest have locked themselves in.
    branches:
      not did tram and not boats: no tram
      not did infirmary and not generator: no infirmary
    next: one voice

  no tram:
    text: The fire brigade reached the Number Nine at ten past eleven. They got most of them. The conductor was last in the queue, and had insisted on it.
    ticks: missing
    branches: {not did infirmary and not generator: no infirmary}
    next: one voice

  no infirmary:
    text: The Infirmary went dark at eleven. Matron has sent a list, and no message.
    ticks: missing
    next: one voice

  one voice:
    text: |
      You step outside for one breath of air, and somebody says "Excuse me" from under your feet.
      He is in a coal cellar, with his face against the grating and about four inches to keep it in. He has a Lodestar tie on. He sold policies in this street all summer, he says, and came back tonight to tell people to get out, and the ceiling fell on his leg.
      It would take an hour. Behind you the telephones are starting again, and each of those is hundreds.
      "I quite see that," he says. "I've done the course."
    choices:
      - {text: Stay and dig. He is the one in front of you., to: the grating, ticks: water}
      - {text: Tell him that you will send somebody. You both know., to: second watch, ticks: missing}

  the grating:
    task:
      goal: Get him out of the cellar.
      tags: [rescue, heavy, water]
      takes: 1 hour
      approaches:
        - {text: Take up the pavement, skill: prowess, success: It comes up like a lid., failure: It comes up a brick at a time.}
        - {text: Prop the ceiling and go in by the chute, skill: expertise, success: The prop holds., failure: The third prop holds.}
        - {text: Keep him breathing through a hosepipe while you dig, skill: treatment, success: He is a model patient., failure: He keeps trying to apologise down it.}
    next: the salesman

  the salesman:
    reveals: [the policy, the terms, the wharf]
    text: His name is Colin. He lies on the Town Hall steps and tells you everything that was on the slides at the sales conference, including the one that they were asked not to write down.
    next: second watch

  second watch:
    text: |
      Now it is four telephones. Lodestar Mutual owns the gates at the foot of the Hill, and has locked them, with two thousand people outside. The Bridewell's warders have gone home with the keys. Odile Marsh says that the lightning has hit her pump house five times, and that it is aiming. And a cleaner at Lodestar's Head Office has seen something on a desk, and will stay until she has done the stairs.
    again: The water is over the pillar boxes. There is time for one more.
    also:
      not water 3: There is time for two.
      water 3: There would have been time for two. Now there is time for one.
      wardens: The gates hardly matter. Your people went up by the back lanes yesterday.
      boats: Roake says to leave the Bridewell to him. He knows the way.
    branches: {water 4: three o clock}
    choices:
      - {text: The Hill gates and the crowd., to: the gates, once: true, needs: not wardens, sets: did gates}
      - {text: The Bridewell and its sixty prisoners., to: the bridewell, once: true, needs: not boats, sets: did gaol}
      - {text: The pump house. Without it everything gets worse., to: the pump house, once: true, sets: did pumps}
      - {text: Head Office. It saves nobody but it might explain everything., to: head office, once: true}
      - {text: Stay by the telephones and save your strength., to: three o clock, sets: rested}

  the gates:
    title: Residents Only
    place: The Hill
    text: |
      They are very good gates, with pineapples on. The people at the back cannot see that they are shut, and have the sea behind them. The people at the front have stopped shouting, which is worse.
      Inside stands a site guard of about nineteen, with the key round his neck and an instruction in his hand. He is crying.
    task:
      goal: Get the gates open before the crowd breaks.
      stakes: Two more marks on the list of the missing.
      tags: [crowd, lock, social]
      degrees: 7
      dc: 21
      opponent: {name: The panic, skills: {intimidation: 5}}
      contest: {skill: intimidation, dc: 16, success: [Somebody at the back shouts that the drowned are coming., A pram is being passed overhead.]}
      group: combined
      approaches:
        - {text: Ask the boy his name, skill: persuasion}
        - {text: Make two thousand people stand still, skill: intimidation}
        - {text: Take the gates off, skill: strength}
        - {text: Go over and get the key, skill: prowess}
        - {text: Knock out the hinge pins, skill: expertise}
        - {text: Spot his mother in the crowd, skill: perception}
        - {text: Tell them that the drowned are here to help, skill: persuasion, dc: 16, bonus: 1, needs: bearers}
    outcomes:
      win:
        text: They go through like a long breath. The boy gives you his instruction, which is dated last March. At the top you find the people from Cable Street, on benches, with their pets.
        reveals: [the policy, bearers]
        ticks: water
      lose:
        text: The gates go in the end, under the weight. You spend an hour on what is underneath.
        ticks: {missing: 2, water: 1}
    next: second watch

  the bridewell:
    title: Sixty Prisoners
    place: The Bridewell
    text: The cells are below the street, and they are standing on the bunks. You put some of them here. One of those has the youngest on his shoulders, and asks if you have come to gloat or whether there is a queue.
    task:
      goal: Open the cells and bring everybody up.
      stakes: Two more marks on the list of the missing.
      tags: [rescue, water, lock, underground]
      degrees: 8
      dc: 21
      rounds: 4
      peril: Slam 5
      group: combined
      pressure: [It is up to the bars., The lower corridor has gone quiet., You are working by feel.]
      approaches:
        - {text: Pick the locks under water, skill: expertise}
        - {text: Pull the doors out, skill: strength, dc: 16}
        - {text: Dive for the spare keys, skill: prowess}
        - {text: Get the burglars out first and set them to work, skill: persuasion, bonus: 1}
        - {text: Listen for who is still tapping, skill: perception}
    outcomes:
      win:
        text: Sixty. You tell them that you will be looking the other way for a while. A dozen run. The rest ask what needs doing, and a forger mentions that he did the street signs for Lodestar Wharf.
        sets: old lags
        reveals: the wharf
        ticks: water
      lose:
        text: You get the upper corridor out. The lower one had a door that opened inward.
        ticks: {missing: 2, water: 1}
    next: second watch

  the pump house:
    title: An Act of God
    place: The tide barrier
    meets: [odile, storm]
    text: |
      "Weather doesn't have a clipboard," says Odile Marsh, and points. He is sitting on the edge of the thunderhead, ticking off pumps.
      "Nothing to do with the lady," he calls down. "She'd have taken all night, and let everybody stroll out. I'm just here to see that it's a total loss."
    reveals: the policy
    fight:
      villains: [{sheet: act-of-god, pl: 12}, {sheet: claims-drone, count: 2}]
      villain_points: 30
      setting: industrial buildings
      surroundings: [water, night]
      distance: 40
      width: 120
      depth: 44
      ceiling: 12
      environments: [Rain, Wind 5]
      hazards:
        - {hazard: Lightning 8, at: [0, 14], radius: 8, round: 2, every: 2}
      cover:
        - {name: Number Two pump, at: [-16, -8], level: full, material: iron}
        - {name: a winch housing, at: [14, 8]}
    outcomes:
      win:
        text: The storm comes apart like wet bread, and there is a moon behind it. The pumps pick up. All over the low town people get a quarter of an hour that they were not going to have.
        sets: pumps
        attitudes: odile
        ticks: {missing: -1, water: 1}
      lose:
        text: Odile drags you into the lee of the last pump, and then that goes too. "Well," she says, "I put in for a conductor."
        ticks: [missing, water]
    next: second watch

  head office:
    title: The Nineteenth Floor
    place: Lodestar Wharf
    text: Lodestar Wharf is brand new, and has its own sea wall. You go up Prudence Street, along Equity Street and across Indemnity Parade without passing a single curtain. The cleaner has left a bucket in the fire door.
    task:
      goal: Reach the chairman's desk and get out again.
      stakes: You lose an hour and learn only half.
      kind: infiltrate
      degrees: 6
      dc: 21
      rounds: 3
      group: individual
      quorum: 1
      sufficient: {teleport: They have insured against it but done nothing to prevent it.}
      approaches:
        - {text: Take the stairs behind the cleaner's trolley, skill: stealth}
        - {text: Go up the outside, skill: prowess}
        - {text: Say that you have come about a claim, skill: deception}
        - {text: Convince the lift that it is Monday, skill: expertise}
        - {text: Walk in as though the doors were not there, skill: intimidation}
        - {text: Count the windows and pick the right one, skill: perception, dc: 16, needs: flight}
    outcomes:
      win: {sets: been inside}
      lose: {text: You are shown out by several bailiffs and a window. On the way down you get a good view of the street plan., reveals: the wharf, ticks: water}
    next: {win: the desk, lose: second watch}

  the desk:
    reveals: [the policy, the terms, the wharf]
    closes: [lodestar, the barge, dot sold]
    ticks: water
    text: It is all there, in a folder marked Thursday. There is a copy of the promise, and a receipt for the hire of a salvage barge, which was the first attempt. There is a figure for the low streets empty, and a much larger figure for the low streets full. There is also the manual for the chairman's armour, and you take the page about the fuse.
    also:
      lodestar has dot: In the next room a child is sitting on a suitcase, with her coat on. "You took a hundred and eighty days," says Dot. The cleaner takes her home.
    next: second watch

  three o clock:
    title: Three in the Morning
    place: The Town Hall
    text: The telephones have stopped, one after another. The Mayor is on the roof, with the Corporation's silver in a pillowcase.
    branches:
      not did gates and not wardens: no gates
      not did gaol and not boats: no gaol
    next: the boat

  no gates:
    text: The Hill gates gave way by themselves, at about two. She does not tell you how.
    ticks: missing
    branches: {not did gaol and not boats: no gaol}
    next: the boat

  no gaol:
    text: Nobody went to the Bridewell. Somebody thought that somebody had.
    ticks: missing
    next: the boat

  the boat:
    episode: High Water
    title: Vacant Possession
    meets: [pell, sea]
    reveals: bearers
    ticks: {water: 5}
    text: |
      A rowing boat is coming up the High Street, with a small drowned man in the stern, holding an agenda. "Ambrose Pell," he says. "I have been given special leave to speak. She thought that you would prefer somebody with a grasp of figures."
      Behind him the harbour stands up. She is as tall as the church, and has most of a wharf in her hair, and she looks like anyone who has been kept waiting in a corridor with a large family.
      "There are nine thousand of us," says Mr Pell. "She never wanted us. We fall in, and she has nowhere to put us, and we do nothing but talk about home. She asked for streets so that we could have an address. We have been trying all night to get the tenants out safely. The storm is not ours."
    also:
      pell friendly or pell stays: He lowers the agenda. "Good evening, {hero}. Would you tell my wife that I am wearing the vest."
      doors open: '"Thank you for Cable Street. It went much faster once they stopped hitting us with things."'
    branches: {missing: too many}
    next: the reckoning

  too many:
    text: |
      He turns over a page. "I should say that there are rather more of us than there were at ten o'clock."
      You can see them, at the back, in pyjamas and tram uniform. The Mayor has seen them too. Whatever is settled here, nobody is going to call it a victory.
    sets: too late
    next: the reckoning

  the reckoning:
    title: The Reckoning
    place: The church roof
    text: |
      The Mayor takes off her chain, and hangs it on you. "I'm delegating," she says.
      The low streets are nearly empty now, and the sea would settle for them. That is nine hundred homes, and the bakery. Or the barrier might still be shut behind her, if somebody kept her busy, and then the town keeps everything and the drowned get nothing, not even their weekends.
    also:
      the terms and the wharf: Or there is the wording. Eleven streets, vacant. Across the water every light in Lodestar Wharf is burning, and nobody is home. But it would break the Company, and every policy in Saltmarket with it. Nobody would get a penny for tonight.
      the terms and not the wharf: It does not say which streets. If only you knew of eleven that nobody lived in.
      the wharf and not the terms: You find yourself looking at Lodestar Wharf, and wishing that you knew exactly what the old Mayor said.
    choices:
      - {text: Give her Lodestar Wharf. Somebody will have to open its sea wall., to: the sea wall, needs: the terms and the wharf}
      - {text: Give her the low streets. A promise is a promise., to: the last tenant}
      - {text: Refuse. The living come first., to: her highest water}

  the sea wall:
    title: Total Loss
    place: Lodestar Wharf
    meets: underwriter
    text: |
      Mr Pell reads the promise through twice, and something happens to his face that may never have happened before. "It is perfectly in order," he says.
      The sluice is at the end of Prudence Street. The chairman of Lodestar Mutual is standing on it, in eight feet of grey armour with a carnation.
      "I have never hurt anybody," says the Underwriter. "I have only ever said how likely it was, and then made sure."
    also:
      been inside: You have read the page about the fuse.
      old lags: Some of the Bridewell have come along, with bits of the Bridewell.
      not pumps: The storm has followed you, and is feeling about for something tall.
      rested: You are the only person in Saltmarket who has sat down tonight, and he is slower than you expected.
    fight:
      climax: true
      villains: [{sheet: underwriter, pl: 11}, {sheet: site-guard, pl: 7, count: 2}]
      setting: commercial buildings
      surroundings: [water, night]
      distance: 40
      width: 120
      depth: 50
      ceiling: 14
      environments: [Rain]
      cover:
        - {name: a statue of Thrift, at: [-14, 10], level: full, material: stone}
        - {name: the sluice wheel, at: [22, -8]}
      twists:
        been inside: {handicaps: Impaired}
        rested: {conditions: Vulnerable}
        old lags: {helps: {sheet: lumper, name: Old Lag, pl: 8, count: 2}}
        not pumps: {joins: {sheet: claims-drone, pl: 7}}
    outcomes:
      win: {text: The wheel turns quite easily. It is the best-maintained thing in the city., sets: gave wharf}
      lose:
        text: The sluice stays shut. You are fished out of Equity Street by a man with an agenda. "She cannot hold the tide much longer," he says. "It will have to be the low streets, and there is somebody still in them."
    next: {win: the count, lose: the last tenant}

  the last tenant:
    title: The Last Tenant
    place: Cable Street
    text: |
      Vacant means vacant. If one living soul stays, the bargain fails, and the sea comes in as she did in 1703, all at once and everywhere.
      There is a light over the bakery. Hester Dunn has carried the dough up to the attic, and is sitting on the trapdoor.
      "My mother was born in this room," she says. "I've never asked you for anything but to go on, then. And you've given them my shop."
    task:
      goal: Get Hester Dunn to leave before the tide turns.
      stakes: The bargain fails, and you must face the sea.
      tags: social
      degrees: 6
      dc: 21
      rounds: 3
      insufficient: {intimidation: She has known you too long., teleport: She must go of her own will or it does not count.}
      pressure: [The water lifts the trapdoor an inch. She puts a tin on it., Somebody in the street below has taken off a top hat.]
      approaches:
        - {text: Tell her that you are sorry and that you would do it again, skill: persuasion}
        - {text: Ask who it is that she lost to the harbour, skill: insight, success: '"Our Peter," she says. "He was six. He''d want the front bedroom."'}
        - {text: Get the oven out through the roof, skill: prowess}
        - {text: Show her how the oven could be moved, skill: expertise}
        - {text: Point out the small face at the window, skill: perception}
        - {text: Tell her that two thousand people on the Hill have had no breakfast, skill: persuasion, dc: 16, needs: did gates or wardens}
    outcomes:
      win: {text: She leaves the key under the mat and a loaf on the table. She does not speak to you in the boat., sets: gave streets, attitudes: {baker: -1}}
      lose: The tide turns. Out in the harbour, something that has been very patient stops.
    next: {win: the count, lose: her highest water}

  her highest water:
    title: Her Highest Water
    place: The tide barrier
    meets: odile
    text: |
      Mr Pell closes his agenda. "I shall minute that," he says, and is not there.
      You meet her on the barrier. Odile Marsh needs a few minutes to wind the gates shut by hand, and has asked not to be told how it is going. The sea looks down at you, with no malice at all, and leans.
    also:
      pumps: The pumps are running, and she has to come at you uphill.
      old lags: Four dozen convicts have got hold of the winding handle, and two have come up to stand with you.
      bell paid for: Madame Carillon has walked out along the gates with her hammer. "I know the note of this barrier," she says, "and I do not care to have it broken by an amateur."
      rested: You are glad now that you sat down.
    fight:
      climax: true
      villains: [{sheet: her-highest-water, pl: 11}]
      objectives: {heroes: {hold_out: 6}}
      surroundings: [water, night]
      distance: 50
      width: 160
      depth: 50
      ceiling: 40
      environments: [Rain]
      cover:
        - {name: a winch housing, at: [-18, -8], level: full}
        - {name: Gate Six, at: [-30, 12]}
      twists:
        pumps: {handicaps: Impaired}
        bell paid for: {helps: {sheet: madame-carillon, pl: 8}}
        rested: {conditions: Vulnerable}
        old lags: {helps: {sheet: lumper, name: Old Lag, pl: 8, count: 2}}
    outcomes:
      win: {text: The last gate comes down like the end of an argument. She stands outside it for a while. Then she is only water., frees: sea}
    next: {win: the count, lose: seventeen o three}

  the count:
    closes: odd tides
    branches: {too late: the list, gave wharf: a good address, gave streets: the low streets}
    next: not tonight

  a good address:
    title: A Good Address
    ending: victory
    closes: [the oldest debt, lodestar, the barge, dot sold]
    redeems: sea
    remembers: sea paid
    text: |
      They move in at dawn, nine thousand of them, up Prudence Street with their bundles. The water stands at the second floor and is perfectly clear. From the top of a tram you can see them arguing about who has the corner office.
      Lodestar fails on Monday. Nobody is paid for so much as a carpet, and it is a hard winter, and some people tell you so. But the low streets dry out. On Sundays the ferry runs over the Wharf with a glass bottom, and everyone goes to see their grandmother.
      It is the first bill that Saltmarket has ever settled. Hester Dunn has the receipt up behind the counter: a flat grey stone.
      "Well, {hero}," she says, and looks round for something else that needs doing, and for once cannot see anything. "Sit down, then."
    also:
      missing 3: There are some new faces under the glass, whom you might have reached. You go every week. They wave.

  the low streets:
    title: The Low Streets
    ending: victory
    closes: the oldest debt
    redeems: sea
    remembers: sea paid
    text: |
      She comes in so gently that the milk bottles stay on the steps. By morning there is a green light in every window of Cable Street, and somebody has whitened the doorsteps, a fathom down.
      The living get huts on the racecourse. Lodestar collects on the buildings, though not, to its disappointment, on the people, and puts up another tower.
      It is five months before Hester Dunn speaks to you. She has been rowing out on Saturdays, and letting down a bun on a string outside the front bedroom.
      "It comes up with a bite out," she says. She wipes the counter of the hut for some time. "I'm not saying that you were right."

  not tonight:
    title: Not Tonight
    ending: victory
    opens: the sea is owed
    closes: the oldest debt
    remembers: sea refused
    text: |
      Every street is saved. There is a procession, and you are given the freedom of the city and a clock.
      On Saturday, Widow Neap puts down the oilcloth as usual, and sits until it is dark. So do about two hundred others. Nobody comes up the slipway that weekend, or any weekend after.
      They do not blame you, or they say that they do not. The tides are exactly as the tables give them now, like someone being polite.
      A year later there is a flat grey stone on your own step. It does not have a day on it yet.

  the list:
    title: The List
    ending: pyrrhic
    closes: the oldest debt
    text: |
      It is over by sunrise, and there is still a city. People keep telling you that.
      The names are cut on the wall of the Gasworks underpass, and go round the corner. You know where you were for each of them. You have worked it out several ways, and there is one in which you are in time for nearly everybody, if you had started on Tuesday knowing what you knew on Friday.
      Hester Dunn finds you there, most mornings. She does not say "Go on, then." She waits until you are ready, and you go on.

  seventeen o three:
    title: As in 1703
    ending: defeat
    opens: the sea is owed
    closes: the oldest debt
    text: |
      She takes forty streets, the odd twenty-nine being interest.
      You are put ashore on the Hill by somebody in a top hat. The drowned have worked all night, in spite of everything, and there are far more people on the benches than you had any right to hope.
      Saltmarket is a small town now, on an island, with a remarkable view of church spires. There is a new line on the wall of the Town Hall, a long way above the old one. The Mayor has been seen on the roof, and has been asked not to promise anything.
