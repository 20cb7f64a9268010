name: The Quarter Day Job
about: Every debt in the low streets is in one book, and on Friday it will be sold. A heist, with a tea dance going on upstairs.
premise: >-
  The Book is a child, Dot, who cannot forget a sum. Auntie Ledger owes Lodestar, and her own magic binds her to hand
  over the Book and to guard it honestly until she does. But she can be robbed, so she has hired the hero by post.
  Lodestar wants only the oldest entry, which is what the city owes the sea.
pl: 10
heroes: [latchkey, haar, long-odds, penny-ferry, pilot-light, bulwark]
inherits: [bell paid for]
sequels:
  victory: eleven-streets
  in the book: eleven-streets
  wrong book: eleven-streets
  defeat: eleven-streets

people:
  baker: {name: Hester Dunn, about: The baker on Cable Street. Expects things of you., attitude: friendly}
  auntie:
    name: Auntie Ledger
    about: Runs the Tallymen from the back of a tea shop. Has never broken a bargain, and cannot.
    motive: To be robbed, by somebody competent.
    foe: true
    attitude: unfriendly
    sheet: auntie-ledger
  dot: {name: Dot, about: Ten. Does her homework at the corner table., motive: To find out what other people think about.}
  bosun: {name: Bosun Grapnel, about: A salvage diver with a winch for an arm. Itemises., foe: true, sheet: bosun-grapnel}
  jenny: {name: Jenny Handbrake, about: 'Has never been caught, or passed a driving test.', sheet: jenny-handbrake}
  assistant: {name: Miss Direction, about: A knife thrower's assistant. Dead since the pier burnt and bored since before., sheet: miss-direction}
  short: {name: Short Measure, about: Auntie's head of security. Can take a little off anything., foe: true, attitude: hostile, sheet: short-measure}
  print: {name: Small Print, about: A contract that can walk. Acts for Lodestar Mutual., foe: true, attitude: hostile, sheet: small-print}

threads:
  the client: Who sent you the plans of the Winter Gardens?
  lodestar: What does Lodestar Mutual want with the low streets?
  the oldest debt: Saltmarket owes the sea eleven streets, and Lodestar knows when they fall due.
  auntie is owed: You owe Auntie Ledger one favour, unspecified.
  dot sold: Lodestar has Dot, somewhere in Head Office.

clues:
  no ink:
    text: Auntie holds the Book open whenever she names a sum, but nobody has seen her turn a page. The shop has not bought ink for four years.
    leads_to: the tea shop
    false_leads: Auntie is said to write up the Book at night, in lemon juice.
  good at sums:
    text: Auntie takes a small girl everywhere with her. The child does sums without looking up, and is never wrong.
    inspiration: never
  the culvert:
    text: The old aquarium under the Winter Gardens still has its sea pipe, which is dry for an hour at low water.
    leads_to: the gardens
    false_leads: [The aquarium's sea pipe was bricked up in the war., The night watchman is supposed to be deaf on the left side.]
  the tune:
    text: The safe is a Pargeter Harmonic. It opens to eight notes, and Auntie hums them when she pours.
    leads_to: the safe
  the order:
    text: Lodestar has ordered a car to collect the Book, with a travelling rug and a bag of barley sugar.
    leads_to: the buyer
    false_leads: Lodestar is said to have ordered a lead-lined case, two feet by three.
  postmark:
    text: The plans were posted in the box outside the tea shop, and smell faintly of seed cake.
  the terms:
    text: 'The oldest entry reads: "1703. The Corporation, to the Sea. Eleven streets, with vacant possession, at the great equinox." It does not say which streets.'
    inspiration: never

clocks:
  days:
    name: Time spent casing
    segments: 2
  alarm:
    name: The alarm
    segments: 4
    full:
      text: The band changes to "Who's Sorry Now?", which is the signal. All over the building, large men put down their cakes.
      setback: hindrance

scenes:
  on the slate:
    episode: Casing
    title: On the Slate
    place: Cable Street
    meets: baker
    opens: [the client, lodestar]
    text: |
      Hester Dunn is wrapping her cake tins in newspaper, and does not stop when you come in.
      "I had four hundred off Auntie Ledger, for the oven. Everybody's had something. She's wicked, but she's slow about it, and she sends a wreath. Only now she's selling the Book to Lodestar Mutual, at her Quarter Day dance, and they'll call in the lot. Nine hundred households, by Monday."
      Everyone knows about the Book. What is in it is owed, and your own feet will walk you round to pay. What is not in it is not.
      "This came for you." It is a roll of architect's plans: the Winter Gardens, with a safe marked in the basement. Pinned to it is a ticket for the dance, and a card. TAKE THE BOOK BEFORE THEY SIGN. WRAP IT UP WARM.
      "I don't hold with stealing," says Hester. "I've done you sandwiches."
    also:
      bell paid for: She still will not let you pay for them, which you now see that she cannot afford.
    lesson: You have time to look into two things, and then a few days to prepare. On the night, slips advance the alarm.
    next: casing

  casing:
    text: You spread the plans on the floury end of the counter.
    again: You go back to the plans. Somebody has stood a jam tart on the ballroom.
    branches: {days: the crew}
    choices:
      - {text: Have tea at Auntie's and watch her work., to: the tea shop, once: true}
      - {text: Walk round the Winter Gardens., to: the gardens, once: true}
      - {text: Follow Lodestar's buyer., to: the buyer, once: true}
      - {text: Enough looking. Find a partner., to: the crew}

  the tea shop:
    title: A Pot for One
    place: Auntie's tea shop
    meets: [auntie, dot]
    reveals: good at sums
    text: |
      There are doilies on everything, including the doorman. Auntie Ledger sits at the back with a great black volume open on her knee, and people come up one at a time, holding their hats.
      "Mr Tripp," she says. "Now, what was it?" She runs a finger down the page. A child at the corner table mutters over her homework. "Sixty-two, that's right. And how's the leg?"
      She sends you over a slice of seed cake. "On the house, {hero}. You look as though you have a lot on."
      The waitress makes your tea three and nine. "Three and seven," says the child, to her exercise book.
    task:
      goal: Watch how the Book is kept, without being seen to.
      stakes: You come away with rumours, and they double the guard.
      tags: [watched, criminal]
      degrees: 4
      dc: 21
      rounds: 3
      clues: no ink
      misled: {text: You waste a day on it and are noticed., ticks: alarm}
      approaches:
        - {text: Use the side of the teapot as a mirror, skill: perception}
        - {text: Watch her eyes as she reads, skill: insight}
        - {text: Go through the bins on your way to the lavatory, skill: investigation}
        - {text: Ask about a small loan, skill: deception, success: She says that you could not afford it.}
        - {text: Get behind the urn, skill: stealth}
        - {text: Ask the doorman what he is looking at, skill: intimidation}
        - {text: Consider how a real ledger of that age would be worn, skill: expertise}
        - {text: Press a coin on the waitress, skill: persuasion, rating: insufficient, failure: She rings it up.}
    outcomes:
      win: {text: 'She hums as she pours, always the same eight notes, and rather loudly when she is near your table.', reveals: the tune, ticks: days}
      lose: {text: The doorman helps you on with your coat while you are still eating., ticks: [days, alarm]}
    next: casing

  the gardens:
    title: The Winter Gardens
    place: The Winter Gardens
    meets: short
    text: |
      It is an acre of glass and palm trees on the end of the promenade, built for people who wanted to go abroad without meeting anybody. The ballroom is under the dome. The safe is under the ballroom, in what used to be the aquarium.
      A very small man is going round the outside with a brass rule. This is Short Measure, who does Auntie's security. Wherever he finds a window that a burglar might get through, he takes a few inches off it.
    task:
      goal: Find a way in that he has missed, before he finds it himself.
      stakes: You cannot be sure what is still open.
      tags: [search, guarded]
      degrees: 4
      dc: 21
      opponent: {name: Short Measure, skills: {investigation: 5}}
      contest: {skill: investigation, dc: 16, success: [The coal hole closes to the size of a saucer., There goes the scullery window.]}
      clues: the culvert
      misled: {text: You waste a day on it and are noticed., ticks: alarm}
      approaches:
        - {text: Ask yourself where an aquarium gets its water, skill: expertise}
        - {text: Pace it out against the plans, skill: investigation}
        - {text: Climb down and look at it from the beach, skill: prowess}
        - {text: Get the deckchair man reminiscing, skill: persuasion}
        - {text: Look at it from above, skill: perception, dc: 16, needs: flight}
        - {text: Watch where the crabs come from, skill: perception}
    outcomes:
      win: {ticks: days}
      lose: {ticks: days}
    next: casing

  the buyer:
    title: The Other Party
    meets: print
    text: Lodestar's buyer leaves Head Office at four, through the letter box. It gathers itself on the step into the shape of a tall man made of clauses, and sets off up the High Street with a shopping list.
    task:
      goal: Follow Small Print and learn what it is buying.
      stakes: You get only what the shop assistants think they heard.
      kind: tail
      degrees: 4
      dc: 21
      rounds: 3
      group: inverse aid
      clues: the order
      misled: {text: You waste a day on it and are noticed., ticks: alarm}
      pressure: [It goes into the chemist's., It stops to amend a parking sign.]
      approaches:
        - {text: Keep a tram between you, skill: stealth}
        - {text: Pick up the footnotes that it drops, skill: investigation}
        - {text: Go into each shop after it and ask for the same again, skill: deception}
        - {text: Follow by the roofs, skill: prowess}
        - {text: Read the list over its shoulder from across the road, skill: perception, dc: 26}
    outcomes:
      win: {text: 'You also learn that it means to come an hour early, and you put your own plans forward to match.', sets: forewarned, ticks: days}
      lose: {text: It turns sideways and you lose it., ticks: days}
    next: casing

  the crew:
    title: Situations Vacant
    meets: [bosun, jenny, assistant]
    text: |
      It is not a job to do without a professional, and three are in the Book deeply enough to be interested. They will not work with each other. You see them in the back of the bakery.
      Bosun Grapnel, who is between sentences, can get the door off any safe, though not quietly. He has brought an estimate.
      Jenny Handbrake will be outside with the engine running. She does not go into buildings, except occasionally in the van.
      Miss Direction died when the pier burnt down, and still owes for the sequins. She can get you in through any cupboard in town. She cannot get you out again: that was always the other girl.
    choices:
      - {text: 'The Bosun, for the safe and for any rough stuff.', to: homework, sets: with bosun, frees: bosun, attitudes: bosun}
      - {text: 'Jenny, for the getaway.', to: homework, sets: with jenny, attitudes: jenny}
      - {text: 'Miss Direction, for the way in.', to: homework, sets: with assistant, attitudes: assistant}

  homework:
    title: Homework
    text: Two days to go. Hester has made a model of the Winter Gardens in gingerbread, and has had to bake the east wing twice.
    downtime:
      time: 2 days
      projects:
        - text: Study the Pargeter Harmonic safe
          skills: [expertise, investigation, perception]
          dc: 16
          needs: not the tune
          milestones:
            - {successes: 1, text: The maker's widow lets you practise on the one that she keeps her hats in., surge: reroll}
            - {successes: 2, reveals: the tune}
        - text: Get the waitresses on your side
          skills: [persuasion, deception, insight]
          dc: 16
          helped_by: good at sums
          milestones:
            - {successes: 1, text: Their mothers are all in the Book. Certain trays will be dropped at certain moments., sets: waitresses}
            - {successes: 3, text: One of them does the stationery order., reveals: no ink}
        - text: Rehearse on the real roof, at night
          skills: [prowess, stealth]
          dc: 16
          milestones:
            - {successes: 1, text: You learn which panes will bear you., sets: rehearsed}
            - {successes: 2, text: You could do it in your sleep and once nearly do., surge: action}
        - text: Find out who posted the plans
          skills: [investigation, perception, intimidation]
          dc: 16
          milestones:
            - {successes: 1, text: Whoever it is has marked every guard's bad knee., surge: reroll}
            - {successes: 2, reveals: postmark}
    next: quarter day

  quarter day:
    episode: The Dance
    title: Quarter Day
    place: The Winter Gardens
    meets: [auntie, dot, short]
    text: |
      Every criminal in Saltmarket is here, in a clean collar, being made to dance with somebody's aunt. Through the glass you watch Auntie Ledger carry the black volume down to the basement, and come back without it. She settles a child in the cloakroom, among the coats, with a glass of milk and her homework.
      They sign at the last waltz.
    choices:
      - {text: 'In at the front, with the ticket. You will have to dance.', to: the floor}
      - {text: 'Over the dome, and down through the palms.', to: the dome}
      - {text: 'Up the sea pipe, before the tide does.', to: the pipe, needs: the culvert}
      - {text: Step into the bakery's broom cupboard with Miss Direction., to: the cupboard, needs: with assistant}

  the floor:
    title: Excuse Me
    text: The basement door is on the far side of the ballroom, and nobody crosses that floor except in time to the music. You have gone four yards when there is a tap on your shoulder, and it is Auntie.
    task:
      goal: Foxtrot to the basement door without giving yourself away.
      stakes: The alarm advances by two.
      tags: [social, crowd, watched]
      degrees: 4
      dc: 21
      rounds: 3
      group: inverse aid
      insufficient: {intimidation: She has been threatened by experts and has their watches.}
      pressure:
        - '"If I knew that you were here to rob me," she says, "I should have to stop you with all my might. So mind you don''t tell me."'
        - She is leading. You notice that she is leading you toward the door.
      approaches:
        - {text: Be somebody's cousin from out of town, skill: deception}
        - {text: Dance so well that nobody looks at your face, skill: prowess}
        - {text: Ask after her feet, skill: persuasion}
        - {text: Work out what she wants you not to say, skill: insight}
        - {text: Catch a waitress's eye, skill: perception, dc: 16, bonus: 1, needs: waitresses, success: Forty meringues hit the floor.}
    outcomes:
      win: She leaves you by the door, and says that it is a pity about the lock, which has been sticking open.
      lose: {text: You get there by way of the band. A good many people watch you go., ticks: {alarm: 2}}
    next: the aquarium

  the dome:
    title: Nine Thousand Panes
    text: From up here the dancers look like something going slowly down a drain. The ventilator at the top was two feet across on the plans. Short Measure has been at it.
    task:
      goal: Get through the dome and down the tallest palm.
      stakes: The alarm advances by two.
      tags: [high, stealth, narrow]
      degrees: 4
      dc: 21
      rounds: 3
      group: individual
      sufficient: {shifting state: You go through the ventilator like a draught., permeate: Glass is only a suggestion.}
      insufficient: {teleport: He has taken a few feet off the distance. You arrive where you started.}
      approaches:
        - {text: Take out a pane and put it back behind you, skill: expertise}
        - {text: Go down the ironwork hand under hand, skill: prowess}
        - {text: Move only during the drum solos, skill: stealth}
        - {text: Find the pane that was never puttied, skill: perception, dc: 26}
        - {text: Do it as you rehearsed, skill: prowess, dc: 16, bonus: 1, needs: rehearsed}
        - {text: Drift down behind the mirror ball, skill: stealth, dc: 16, needs: flight}
    outcomes:
      win: You step off the palm behind the tea urn, and take the basement stairs with a tray.
      lose: {text: You reach the basement stairs unseen. The coconut does not., ticks: {alarm: 2}}
    next: the aquarium

  the pipe:
    title: The Sea Pipe
    text: Nobody is guarding it, because it is two hundred feet long, a yard wide, and about to be full. You are half-way up when the tide comes in, well before it should.
    task:
      goal: Reach the aquarium ahead of the water.
      stakes: You arrive with a bang. The alarm advances.
      tags: [water, narrow, underground, dark]
      degrees: 4
      dc: 21
      rounds: 4
      peril: Slam 6
      group: individual
      sufficient: {life support: You lie back and let it deliver you.}
      approaches:
        - {text: Crawl like anything, skill: prowess, dc: 16}
        - {text: Get the old sluice shut behind you, skill: expertise, dc: 16}
        - {text: Pace your breathing between the waves, skill: treatment, dc: 16}
        - {text: Hold on and keep going, skill: tenacity}
    outcomes:
      win: You come up in the octopus tank, which is vacant.
      lose: {text: The sea puts you through the front of the octopus tank., ticks: alarm}
    next: the aquarium

  the cupboard:
    title: Ladies and Gentlemen
    text: '"Elbows in," says Miss Direction, "and smile." There is a drum roll from nowhere, and a smell of scorched velvet. She has not played this building since 1926, and they may have moved the cupboards.'
    oracle: {question: 'Is the basement cupboard still where it was?', odds: likely}
    outcomes:
      yes: You step out among the mops, ten feet from the aquarium. She holds the pose until you clap.
      no: {text: 'You step out of the double bass case, on the bandstand, and have to leave by the basement stairs during the applause.', ticks: alarm}
    next: the aquarium

  the aquarium:
    title: The Aquarium
    text: Green tanks, mostly empty, and the thud of the quickstep overhead. The safe stands at the far end, where the conger used to be. In front of it Short Measure is sitting on a matchbox, with two dogs of the ordinary size.
    choices:
      - {text: 'Take him now, before he can ring upstairs.', to: short work}
      - {text: Try to get round behind the tanks., to: behind the tanks}

  behind the tanks:
    task:
      goal: Draw him off, dogs and all.
      stakes: The alarm advances, and you fight him anyway.
      tags: [stealth, guarded, indoors]
      degrees: 5
      dc: 21
      opponent: {name: Short Measure, skills: {perception: 7}}
      contest: {skill: perception, dc: 16, success: [One of the dogs lifts its head., He has taken out his rule.]}
      group: combined
      approaches:
        - {text: Creep along the keepers' gallery, skill: stealth}
        - {text: Call down the stairs that Auntie wants him, skill: deception}
        - {text: Start a leak at the far end, skill: expertise}
        - {text: Throw Hester's sandwiches a very long way, skill: prowess, once: true, bonus: 1}
        - {text: Make a noise like a conger, skill: intimidation}
    outcomes:
      win: They all go off into the Tropical Room, and you put a chair under the handle.
      lose: {text: '"That is a great deal of hero," says a voice by your ankle. "We can''t have that."', ticks: alarm}
    next: {win: the safe, lose: short work}

  short work:
    fight:
      villains: [{sheet: short-measure, pl: 12}, {sheet: yard-dog, pl: 6, count: 2}]
      villain_points: 30
      setting: commercial buildings
      surroundings: [water]
      distance: 36
      width: 80
      depth: 40
      ceiling: 14
      environments: [Low Light 5]
      walls:
        - {name: the shark tank, start: [-6, 8], end: [12, 8], material: glass, thickness: 2, opacity: transparent}
      cover:
        - {name: a plaster Neptune, at: [-10, -8], material: stone}
        - {name: the safe, at: [30, 6], level: full}
      twists:
        with bosun: {helps: {sheet: bosun-grapnel, pl: 8}}
        alarm 2: {joins: {sheet: lumper, pl: 7}}
    outcomes:
      win: Overhead, the quickstep has not missed a beat.
    next: {win: the safe, lose: lost property}

  lost property:
    title: Lost Property
    ticks: {alarm: 2}
    reveals: good at sums
    text: |
      You wake under a heap of overcoats, tied up with a dressing-gown cord, with a ticket pinned to you. The girl with the homework is looking at you over her milk.
      "You're number ninety," she says. "They're going to collect you after. You owe the library fourpence." She pulls the loose end of the cord. "I never did that. It's not in the safe, you know. But you'll want to look. People do."
      The basement, when you get back to it, has been left to guard itself.
    next: the safe

  the safe:
    title: The Pargeter Harmonic
    text: It has no dial, only eight ivory keys, like a very pessimistic piano.
    choices:
      - {text: Play the tune that Auntie hums., to: the book, needs: the tune}
      - {text: Let the Bosun have the door off. It will be heard., to: the book, needs: with bosun, ticks: alarm}
      - {text: Crack it., to: cracking}

  cracking:
    task:
      goal: Open the safe before the band stops for its tea.
      stakes: You have to force it in the silence. The alarm advances by two.
      tags: [lock, machine, sound]
      degrees: 4
      dc: 21
      time: {limit: 20 minutes, each: 5 minutes}
      group: assisted
      insufficient: {permeate: Pargeter thought of that. It is lined with hymn books.}
      approaches:
        - {text: Work it out from the mechanism, skill: expertise}
        - {text: Listen for the wards, skill: perception}
        - {text: See which keys are worn, skill: investigation}
        - {text: Think what a woman of her age would have danced to, skill: insight}
        - {text: Bend the door a little on each cymbal crash, skill: strength}
        - {text: Worry at the hinges, skill: prowess, dc: 26}
    outcomes:
      win: It is "Pack Up Your Troubles". The door sighs open.
      lose: {text: The band stops. The door comes off in the hush with a noise like a tram falling downstairs., ticks: {alarm: 2}}
    next: the book

  the book:
    title: The Book
    text: |
      There it is, on a doily: black, brass-cornered, and as heavy as a paving stone. You have it under your arm and are turning to go when the clasp falls open.
      Page one is a recipe for seed cake. The rest is blank.
      It might be a cipher, or an ink that needs warming. Or else four years of debts are being kept somewhere else, somewhere that Auntie can consult from her chair without turning a page.
    next: where

  where:
    text: Overhead, they are calling the last dance but two.
    again: Overhead, another dance has ended.
    choices:
      - {text: Search the lining of Auntie's handbag., to: the handbag, once: true, ticks: alarm}
      - {text: Try the cloakroom., to: the cloakroom, once: true}
      - {text: Look inside the pianola. Those rolls could be a code., to: the pianola, once: true, ticks: alarm}
      - {text: It is a cipher. Take it and go while you can., to: seed cake}

  the handbag:
    text: It takes ten minutes under a table to get at it. It holds a cosh, a receipt for a child's winter coat, and a photograph, much handled, of somebody with no front teeth.
    next: where

  the pianola:
    text: You go through thirty rolls behind the bandstand. If they are a code, then somebody owes a great deal to the Blue Danube.
    next: where

  the cloakroom:
    title: The Cloakroom
    attitudes: dot
    text: |
      There is nothing in the cloakroom but coats, and the child doing her homework. The exercise book, now that you see it the right way up, is full of drawings of horses.
      "Hester Dunn, four hundred and six," says the girl. "Albert Tripp, sixty-two. It's whoever's best at remembering. It was Mr Gosse before me, and he told me it all when he was poorly, and it took a fortnight." She has her coat on already, and a small suitcase. "I'm going to live at an insurance company. Auntie says that it'll be a great opportunity. She was sick in the sink after."
      Wrap it up warm, the card said.
      "I can't just come. I'm owed. But I think that I could be stolen, if you did it properly."
    choices:
      - {text: Do up her top button and steal her., to: early doors}
      - {text: Ask her first whether she wants to be., to: asking}

  asking:
    ticks: alarm
    attitudes: dot
    sets: asked
    text: |
      It takes her some time. It is not a thing that she has a figure for.
      "Nobody's asked me one that I didn't know before," she says. "Yes, please." Then, as a present: "Auntie can't see you if you stand on her left. She won't wear her glasses."
    next: early doors

  early doors:
    episode: The Getaway
    title: The Last Waltz
    branches: {alarm: auntie}
    text: You have forty feet of corridor to go, with a child on one side and a suitcase on the other. Outside, a long grey car has drawn up, an hour before it was due.
    also:
      forewarned: You allowed for that. It is at the front, and you are going out by the kitchens.
    choices:
      - {text: Out through the kitchens as planned., to: auntie, needs: forewarned, sets: slipped out}
      - {text: Nod to the head waitress., to: auntie, needs: waitresses, sets: slipped out}
      - {text: Walk out through the crowd as though she were yours., to: the corridor}

  the corridor:
    task:
      goal: Get Dot to the door unnoticed.
      stakes: Whoever stops you will have help.
      tags: [crowd, stealth, watched]
      degrees: 4
      dc: 21
      rounds: 2
      group: inverse aid
      approaches:
        - {text: Carry her out inside an armful of coats, skill: stealth}
        - {text: Say loudly that she has had too much trifle, skill: deception}
        - {text: Have her tell each guard what he owes, skill: intimidation}
        - {text: Start a conga, skill: persuasion}
        - {text: Go when the lights dip for the waltz, skill: perception}
        - {text: Run, skill: prowess, dc: 26}
    outcomes:
      win: {sets: slipped out}
      lose: {text: 'Somebody says, "Isn''t that our Dot?"', ticks: alarm}
    next: auntie

  auntie:
    title: With All Her Might
    closes: the client
    text: |
      The last room before the street is the Palm Court. Auntie Ledger is standing in the middle of it, taking off her gloves.
      "I borrowed from Lodestar, one bad winter," she says, "and it's in the Book like anybody else's. I promised them the Book, and I promised to guard it with all my might until they came. I can't do less. I have tried." Her eyes go to Dot's top button, and come back. "I sent you the best plans that I could get, {hero}. I do hope that you are as good as they say."
    also:
      slipped out: She has sent her nephews to look for you on the roof, which she honestly thought the likeliest place.
      not slipped out: Two of her nephews have followed you in.
      alarm: And the alarm has fetched Masthead, who is up a palm tree with a rifle.
      asked: You move a little to her left.
    fight:
      villains: [{sheet: auntie-ledger, pl: 9}]
      villain_points: 20
      setting: commercial buildings
      distance: 30
      width: 100
      depth: 70
      ceiling: 50
      cover:
        - {name: a potted palm, at: [-10, 12], material: wood}
        - {name: the tea urn, at: [8, -14], level: full, material: iron}
      twists:
        not slipped out: {joins: {sheet: lumper, pl: 8, count: 2}}
        alarm: {joins: {sheet: masthead, pl: 11}}
        asked: {conditions: Vulnerable}
        with bosun: {helps: {sheet: bosun-grapnel, pl: 8}}
    outcomes:
      win:
        text: '"There," says Auntie, setting her hat straight. "That was all my might. Nobody can say that it wasn''t." No constable in Saltmarket is going to keep her, at what they owe. Behind her, Dot has got the doors open.'
        frees: auntie
        attitudes: {auntie: 2}
      lose:
        text: You are lying among the aspidistras. "Oh, you useless article," says Auntie, with tears running down her face, and hands over the suitcase. By the time you can stand, the grey car is pulling away with a small face in the back window.
        sets: taken
    next: the promenade

  the promenade:
    title: The Promenade
    meets: print
    text: Two miles of wet tramlines and coloured bulbs, and at the end of them the swing bridge, which opens at ten for the night boat. Whoever is over it first is clear.
    also:
      not taken: Behind you, the grey car has put on its headlamps. Sheets of paper are streaming out of its windows, and gaining.
      taken: The grey car has a hundred yards' start.
      with jenny: A fish van comes backwards through the floral clock, and a door opens. "Did somebody order a getaway," says Jenny, "or the other thing?"
      with assistant: '"This is where the other girl came in," says Miss Direction, and keeps up as best she can, from one bathing hut to the next.'
    task:
      goal: Reach the swing bridge first.
      stakes: They get the bridge, and time to bring up the bailiffs.
      kind: chase
      degrees: 5
      dc: 21
      opponent: {name: The grey car, skills: {prowess: 7}}
      contest: {skill: prowess, dc: 16, success: [It takes the bandstand on two wheels., It goes through the crazy golf in par.]}
      approaches:
        - {text: Get in the van and shut your eyes, needs: with jenny}
        - {text: Go flat out along the sea wall, skill: prowess}
        - {text: Borrow a tram, skill: expertise}
        - {text: Cut through the arcades, skill: perception}
        - {text: Send them down the lifeboat slip with a moved sign, skill: deception}
        - {text: Douse the illuminations, skill: stealth}
        - {text: Shout to the low streets to put their bins out, skill: persuasion}
    outcomes:
      win: {sets: ahead}
      lose: {setback: hindrance}
    next: the bridge

  the bridge:
    title: Subject to Contract
    place: The swing bridge
    text: |
      The bridge has begun to turn, with all of you on it. Small Print pours out of the grey car and stands up, nine feet tall and closely typed.
      "The households are of no interest," it rustles. "We require one entry, the first. We would have had it out of her in a year or two. The Company is prepared to overlook your conduct (see Conduct)."
    also:
      taken: Dot is locked in the back of the car, with a rug over her knees. She has not touched the barley sugar.
      not taken: Dot gets behind the bridge-keeper's hut, and holds the suitcase over her head.
      ahead: You got here in time to open the hydrant. The deck is running with water, and its feet are going to pulp.
      not ahead: A second bailiff has had time to get his shield out of the boot.
      alarm 2: There was enough noise at the Gardens for them to have sent for a second car.
      with assistant: A knife arrives in the handrail, from the direction of the lifebelt locker. "Sorry," says Miss Direction. "Or, as it may be, ta-da."
    fight:
      climax: true
      villains:
        - {sheet: small-print, pl: 13}
        - {sheet: bailiff, pl: 9}
      fiat: mitigate
      setting: streets
      surroundings: [night, water]
      distance: 40
      width: 130
      depth: 30
      ceiling: 40
      environments: [Wind 4]
      cover:
        - {name: the bridge-keeper's hut, at: [-24, 9], level: full, material: wood}
        - {name: the grey car, at: [26, -7], level: full, material: iron}
      twists:
        ahead: {conditions: Impaired}
        taken: {joins: {sheet: site-guard, pl: 8}}
        not ahead: {joins: {sheet: bailiff, pl: 8}}
        alarm 2: {joins: {sheet: site-guard, pl: 8, count: 2}}
        with assistant: {helps: {sheet: miss-direction, pl: 8}}
    next: {win: the first entry, lose: a counter offer}

  a counter offer:
    title: A Counter-Offer
    text: |
      The bridge swings shut again, and you have not stopped them. There is paper everywhere. Dot is in the car, and the driver is looking for first gear.
      Somebody has come along the bridge in dancing shoes. "A debt can be taken over," says Auntie Ledger, to nobody in particular. "If a person of good standing were to say, put it down to me. Then I should owe Lodestar nothing, and I'd have nothing to deliver. It's a great deal of money. They would have a call on that person for life, and so should I. I've no right to ask."
    choices:
      - {text: '"Put it down to me."', to: in the book}
      - {text: Stay free. You will be no use to her as Lodestar's property., to: sold}

  the first entry:
    title: The First Entry
    place: Cable Street
    reveals: the terms
    closes: lodestar
    opens: the oldest debt
    attitudes: dot
    text: |
      At one in the morning Dot is on the bakery counter, eating the east wing. Auntie Ledger has come to the back door to say that it is out of her hands, and has brought the child's hot-water bottle.
      You ask what Lodestar wanted. Dot shuts her eyes, and it comes out in an old man's voice, handed down through a dozen others. It is the price that the Mayor agreed, from the roof of the church, to make the great flood stop. It falls due this year.
      "I can forget it all, if I say Paid," she says. "Mr Gosse showed me. Then nobody'd owe anything, and nobody'd want me. Only it's both columns. There's the burial club, and the Christmas club, and Mrs Tripp's running-away money. Or I could say it all out for somebody to write down, so they could let off the debts and keep the savings. It'd take till about July. I'd have to stay in a cellar."
      She swings her feet. "I don't mind," she says. She has been very well brought up.
    choices:
      - {text: Tell her to say it. She is ten., to: paid, remembers: slate wiped}
      - {text: Ask her for the months. Those savings are all that people have., to: fair copy, remembers: book copied}

  paid:
    title: Paid
    ending: victory
    remembers: knows the terms
    attitudes: [dot, auntie]
    text: |
      She says it quite quietly. All over the low streets, people turn over in their sleep, as they do when a refrigerator stops.
      There is dancing on Saturday, and on Monday they find out about the burial club. Some of them cross the road from you. Mrs Tripp stays with Mr Tripp.
      Auntie Ledger runs a tea shop, and is surprised to find that it loses money. In the summer you are shown a school report. It says that Dorothy is a happy, noisy girl, who is fond of horses and must try harder at arithmetic.

  fair copy:
    title: Fair Copy
    ending: victory
    remembers: knows the terms
    attitudes: baker
    text: |
      It takes until the end of August, under the bakery, in shifts. The debts go into the oven a page at a time. The savings become the Cable Street Mutual, which has nine hundred members and a brass plate, and they would follow you anywhere.
      Dot never once complains. She has her eleventh birthday down there, between Pocock and Poole.
      When it is done you take her up to see the street, and she stands blinking at it. "A hundred and fifty-six days," she says. "It's all right. I haven't put it down to anybody." But she has not been able to forget it, either.

  in the book:
    title: Brought Forward
    ending: in the book
    opens: [auntie is owed, the oldest debt]
    closes: lodestar
    reveals: the terms
    remembers: [knows the terms, owes lodestar]
    attitudes: {dot: 2, auntie: 2}
    text: |
      "{hero}," says Dot, in a very small voice, and then a figure. You feel it go on, like a wet overcoat.
      Small Print reads itself twice, and opens the car door. There is no sale. The low streets go on owing Auntie, slowly, with wreaths.
      Dot walks you home, and tells you on the way what it was that they wanted, in case it helps. "You're just after the Harbour Board," she says. "I'll say you every night. I'll say you nicely."

  sold:
    title: Sold
    ending: defeat
    opens: dot sold
    remembers: lodestar has dot
    attitudes: {auntie: -1}
    text: |
      Auntie nods. It is what she would have advised.
      The letters come on Monday, nine hundred of them. Lodestar does not want the money, it turns out. It only wants everyone to stay exactly where they are until the equinox, and their feet agree.
      There is a window on the nineteenth floor of Head Office where the light is on late. Somebody has stuck a drawing of a horse to it, facing out. You have started counting the guards.

  seed cake:
    title: Seed Cake
    ending: wrong book
    opens: dot sold
    remembers: lodestar has dot
    text: |
      It is a beautiful getaway. Nobody so much as shouts.
      You have been holding page two over Hester's oven for an hour when the news comes that the sale went through. The grey car came early, and all that it took away was the little girl from the cloakroom, with a rug over her knees.
      Next day there is a card, in the same capitals as the first. It says I DID SAY WARM.
      Hester tries the recipe. It is the best that either of you has ever tasted, and you cannot finish it.
