name: The Late Mr Pell
about: A drowned man wants to know who pushed him, and can only do weekends. A mystery, which you can get wrong.
premise: >-
  Pell tells the time by the tide, and on the night he died it turned forty minutes early. Ivy Tench has been hiding
  such tides to spare him, and wrote to warn the Barrier Committee. Its secretary, Amory, sold the warning to Lodestar.
  He drowned his friend so that the victim would come back and swear to the wrong time.
pl: 10
heroes: [hush, notary, latchkey, mudlark-and-sprat, fresnel, kestrel]
sequels:
  victory: the-quarter-day-job
  adjourned: the-quarter-day-job
  miscarriage: the-quarter-day-job
  defeat: the-quarter-day-job

people:
  pell:
    name: Ambrose Pell
    about: Keeper of the Tide Tables for forty years. Drowned, and available at weekends.
    motive: To have been right.
  honor:
    name: Honor Pell
    about: Plays whist on Tuesdays, and has not been seen to cry.
    motive: To keep the weekends.
    ties: {pell: widow}
  ivy:
    name: Ivy Tench
    about: Has done the arithmetic at the Tide Office for twenty-two years.
    motive: To keep Mr Pell from finding out that he is wrong.
    ties: {pell: assistant}
  roake:
    name: Captain Roake
    about: Master of the ferry, until he put her on the Calf Sand.
    motive: To hear somebody say that it was not his fault.
    attitude: unfriendly
  amory:
    name: Alderman Amory
    about: Sits on every committee in Saltmarket, and remembers the names of the porters.
    motive: To be well thought of, and on high ground.
    ties: {pell: oldest friend}
  baker: {name: Hester Dunn, about: The baker on Cable Street. Expects things of you., attitude: friendly}
  odile: {name: Odile Marsh, about: Night engineer at the tide barrier. Trusts gauges.}
  neap: {name: Widow Neap, about: The sea took her husband. She has an arrangement about weekends., sheet: widow-neap}
  bride: {name: Barnacle Bride, about: Waited on the harbour steps for a sailor until the harbour grew over her., sheet: barnacle-bride}
  tallow: {name: Tallow, about: Burns buildings to order., foe: true, attitude: hostile, sheet: tallow}
  adjuster: {name: Loss Adjuster, about: Closes files for Lodestar Mutual., foe: true, attitude: hostile, sheet: loss-adjuster}

threads:
  who pushed pell: Who pushed Ambrose Pell off the Gauge Steps?
  odd tides: Something is putting the tides out, and it is getting worse.
  lodestar: What does Lodestar Mutual want with the low streets?

clues:
  deposition:
    text: Pell was pushed from behind on Tuesday, at the very top of the tide. By his tables, that was 9.40.
    inspiration: never
  hat:
    text: Pell left his hat on a wet step. The police found it hung on the gauge post, and brushed.
    leads_to: the steps
    false_leads: A ferry company button has been trodden into the weed on the Gauge Steps.
  mail boat:
    text: The Bride saw Pell go in just as the mail boat was casting off.
    leads_to: the steps
  wet steps:
    text: Roake reached the Gauge Steps at 9.40, and slipped. Three steps were wet above the waterline.
    leads_to: the cells
    false_leads: Roake is said to have bought a boathook on Monday, and to own no boat.
  night in the cells:
    text: Roake was locked up for singing from eight on Tuesday until half past nine.
    leads_to: the cells
  policy:
    text: Honor Pell insured her husband in June, for double if he drowned. She was at whist from half past nine, and alone before that.
    leads_to: the widow
  cocoa:
    text: Honor Pell paid a boy to take cocoa down to the Steps for 9.45, when her husband would have finished.
    leads_to: the widow
    false_leads: A neighbour thinks that Mrs Pell ordered her black dress a week early.
  forgery:
    text: Six entries in this year's gauge book have been scraped out and rewritten in Ivy Tench's hand. The last is Tuesday's.
    leads_to: the tide office
    false_leads: Ivy Tench is supposed to have had cards printed already, with Keeper on them.
  early tide:
    text: The barrier's own gauge shows that Tuesday's tide turned at nine, forty minutes early.
    leads_to: the gauge house
    inspiration: 4 clues
  visitors book:
    text: Ivy Tench was in the barrier's gauge house on Tuesday from half past eight until a quarter past nine.
    leads_to: the gauge house
  dinner:
    text: Alderman Amory was on his feet at the Lifeboat Dinner from half past nine until ten, before two hundred people.
    leads_to: the alderman
  programme:
    text: Amory's speech was down for nine. He had it moved on Monday, and missed the soup. The programme calls him Hon. Secretary of the Barrier Committee.
    leads_to: the alderman
    false_leads: A waiter at the Lifeboat Dinner is nearly sure that the Alderman was in the bar from eight.
    inspiration: 5 clues
  letter:
    text: Ivy worked out when the next wrong tide would come. She told nobody but the Secretary of the Barrier Committee, in an unsigned letter.
    inspiration: forgery or early tide
  why drown him:
    text: Nobody has been drowned on purpose in Saltmarket since 1850. Every child knows that the drowned give evidence.
    leads_to: the expert
  claim form:
    text: Lodestar Mutual paid for the fire at the Tide Office, as a courtesy to a client who has lately moved up the Hill.
    inspiration: never
  conveyance:
    text: Since the spring, Amory has sold nineteen houses in the low streets to Lodestar Mutual. Honor Pell has been to view a flat on the Hill.
    inspiration: 7 clues

clocks:
  weekend:
    name: The weekend
    segments: 4
    full: Somewhere a radio is playing the Sunday evening hymns. Mr Pell has begun to look toward the harbour.
  patience:
    name: The coroner's patience
    segments: 2

scenes:
  a client:
    episode: The First Weekend
    title: A Client
    place: Cable Street
    meets: [baker, pell]
    reveals: deposition
    opens: who pushed pell
    text: |
      "There's a gentleman for you," says Hester Dunn, the baker. "I've stood him in a tray."
      He is small and exact, and water runs steadily out of his cuffs. You saw his funeral go by yesterday. But whoever drowns in Saltmarket harbour is allowed home at weekends until the inquest, and this is Saturday.
      "Ambrose Pell, Keeper of the Tide Tables. On Tuesday, for my fortieth anniversary, I took the reading myself. I had been on the Gauge Steps since dusk, in thick fog. I set my hat down on the step, and bent to the mark. The water stood, as it does at the top of the tide, and somebody put a hand between my shoulders. That was at nine-forty."
      You ask if he looked at his watch.
      "I do not carry a watch, {hero}. Watches are corrected by me."
    next: four names

  four names:
    meets: [roake, honor, ivy, amory]
    text: |
      He has made a list of everybody who knew where he would be, and has had it laminated.
      Captain Roake, who blames the tables for the loss of his ferry, and was found beside the body. Miss Tench, the assistant, who succeeds to the post. Mrs Pell, "for completeness". And Alderman Amory, with whom he has played chess since they were nine, and who would be hurt to be left out.
      "The inquest is next Saturday. The police are content with Roake. I should like to be more than content. I should like to be correct."
    lesson: There is time for four calls this weekend, and a little digging in the week. The clues add up to one name. A failed search may turn up a lead that is false.
    next: rounds

  rounds:
    text: Mr Pell puts on his bicycle clips, to keep the water in.
    again: Mr Pell wrings out his list, and waits.
    branches: {weekend: sunday night}
    choices:
      - {text: Look at the Gauge Steps., to: the steps, once: true}
      - {text: Visit Captain Roake in the cells., to: the cells, once: true}
      - {text: Call on Mrs Pell., to: the widow, once: true}
      - {text: Look in on Miss Tench at the Tide Office., to: the tide office, once: true}
      - {text: Take Mr Pell to his chess game with the Alderman., to: the alderman, once: true}
      - {text: Ask Widow Neap how the weekends work., to: the expert, once: true}
      - text: Ask the tide barrier what its own gauge says.
        to: the gauge house
        once: true
        needs: wet steps or forgery or mail boat
      - text: Let the rest go, and give the man his Sunday at home.
        to: sunday night
        attitudes: [pell, honor]

  the steps:
    title: The Gauge Steps
    place: The Gauge Steps
    meets: bride
    reveals: hat
    text: |
      Twenty-six steps go down into the harbour beside a numbered post. The constable shows you the nail where he found the hat, well out of the wet. Somebody had brushed the nap the right way.
      Across the basin they are painting the nine o'clock mail boat.
      Half-way down is what you took for a bollard. It is wearing a veil. The Barnacle Bride has watched every vessel in and out for a hundred and twelve years, and nobody has thought to take her statement.
      "Albert?" she says, and gets up, with a noise like a beach. "Albert, you've changed."
    choices:
      - {text: Break it to her that you are not Albert., to: not albert}
      - {text: Be Albert for five minutes. It will be a very firm embrace., to: the embrace}

  not albert:
    task:
      goal: Let her down gently, and ask about Tuesday.
      stakes: She insists.
      tags: [social, spirit]
      insufficient: {intimidation: Worse things than you have broken over her.}
      degrees: 6
      rounds: 3
      approaches:
        - {text: Ask her what he was like, skill: insight, dc: 16}
        - {text: 'Tell her the truth, kindly', skill: persuasion, dc: 16}
        - {text: Say that you have come on ahead with his luggage, skill: deception, dc: 16}
        - {text: Work the limpets out of her veil while she talks, skill: treatment, dc: 11}
        - {text: Sit down and watch the boats with her, skill: perception, dc: 21}
    next: {win: the witness, lose: the embrace}

  the embrace:
    text: She opens her arms. They are about as wide as the steps, and have an edge like a broken bottle. The gulls, who have been to weddings before, come down for the scraps.
    fight:
      villains: [{sheet: barnacle-bride, pl: 13}, {sheet: gull-mob, pl: 6, count: 2}]
      villain_points: 30
      objectives: {heroes: {hold_out: 4}}
      setting: docks
      surroundings: [water]
      distance: 15
      width: 50
      depth: 24
      ceiling: 20
      environments:
        - {environment: Basic Impede Movement 2 (Ground), at: [10, 0], radius: 14}
      cover: {name: the gauge post, at: [-6, 6]}
    outcomes:
      win: {text: 'In the end she has a good look at you. "No," she says. "He was taller." Nobody wants to press charges, and she settles back on her step.', frees: bride}
      lose:
        text: You come round on the quay, an hour later, with the pattern of a lace bodice printed on you. She has gone under for a sulk, and will not be up before the neaps.
        ticks: weekend
    next: {win: the witness, lose: rounds}

  the witness:
    reveals: mail boat
    attitudes: bride
    ticks: weekend
    text: |
      "I don't look at people," she says. "I look at boats. There was a lamp or two, in the fog. The little man went in just as the mail boat was casting off, and I thought, he's left that late."
      She thinks. "The other one stood there ever so long. Then he blew his nose. Or she did."
    next: rounds

  the cells:
    title: Captain Roake
    place: The Bridewell
    reveals: night in the cells
    text: |
      Roake fills the cell like a ship in a bottle. Last spring he took the ferry over the Calf Sand with four feet to spare by the tables, and sat there until morning. Pell told the inquiry that he must have been drunk. He has been working since to make it true.
      "I said I'd drown him, and I said it in front of the Harbour Board," he says. "And they'd only let me out of this very cell at half past nine. It's in the sergeant's book. Ten minutes' walk. Doesn't look well, does it?"
      He sees who is dripping in the corridor, and turns to the wall.
    task:
      goal: Get Roake to say what he found at the Steps.
      stakes: You have only gossip to go on.
      tags: [social, prisoner]
      degrees: 6
      rounds: 3
      clues: wet steps
      approaches:
        - {text: Ask about the night on the Calf Sand as if you believed him, skill: persuasion, dc: 16}
        - {text: Work out what he is ashamed of, skill: insight, dc: 16}
        - {text: Ask how he came by that bruise at the base of his spine, skill: treatment, dc: 11}
        - {text: Take him through the constable's notes line by line, skill: investigation, dc: 16}
        - {text: Describe the next twenty years to him, skill: intimidation, dc: 16}
    outcomes:
      win:
        text: |
          "I went to shout at him. Nine-forty on the nose, so as to spoil his reading. And there he is, face down, and I go running, and there's three wet steps above the water and I take them on my back. Then I went in after him." He glares. "Don't you tell him that."
          In the corridor, the dripping has become rather thoughtful.
        attitudes: roake
        ticks: weekend
      lose:
        text: He asks for his dinner. You are left with what they are saying in the charge room.
        ticks: weekend
    next: rounds

  the widow:
    title: Mrs Pell
    place: Neptune Terrace
    reveals: policy
    text: |
      Honor Pell has put down oilcloth from the front door to his chair. She sends him to look at the shed, and lays the insurance policy on the table before you can ask.
      "Double for drowning. A young man came round with a special offer. I was at whist from half past nine, as I have been every Tuesday for nineteen years, and before that I was here with nobody. You'll want to write that down."
      Through the window, Mr Pell is looking at the shed.
    task:
      goal: Find out what she is not saying.
      stakes: You have only the neighbours to go on.
      tags: social
      degrees: 6
      rounds: 3
      clues: cocoa
      approaches:
        - {text: Notice what she keeps not looking at, skill: insight, dc: 16}
        - {text: Offer to wash up and have a look at the kitchen, skill: investigation, dc: 16}
        - {text: Ask how they met, skill: persuasion, dc: 16}
        - {text: Spot what is out of place in a very tidy room, skill: perception, dc: 16}
        - {text: Slip round the back and talk to the boy next door, skill: stealth, dc: 21}
    outcomes:
      win:
        text: |
          There is a flask on the dresser, still full. "I gave the boy next door sixpence to run it down for a quarter to ten. When he'd have finished." She squares it with the edge of the shelf.
          "He never took a Saturday off in forty years. This morning he asked me what I'd been reading. And when you've been clever, there'll be a verdict, and that will be that. I don't ask you to be stupid. I only mention it."
        attitudes: honor
        sets: honor asked
        ticks: weekend
      lose:
        text: You are given one cup of tea, and your coat. The woman next door has a good deal more to say.
        ticks: weekend
    next: rounds

  the tide office:
    title: Miss Tench
    place: The Tide Office
    text: |
      The Tide Office is one tall room, mostly filled by a brass machine that predicts the sea. Ivy Tench is oiling it. When Mr Pell comes in she drops the can.
      Where was she at nine-forty? At home. Can anyone say so? No. Might you see the gauge book, in which she writes down what the tide really did? She is afraid that it is at the binder's.
      She is standing in front of a cupboard, and edging a green ledger further into it with her heel.
    task:
      goal: Get a look at the gauge book before she can lose it.
      degrees: 6
      stakes: She hides it, and you have only gossip to go on.
      opponent: {name: Ivy Tench, skills: {stealth: 7}}
      contest: {skill: stealth, success: [She knocks over a tray of pins., She sends Mr Pell to look at the barometer.]}
      clues: forgery
      approaches:
        - {text: Have it out of the cupboard while she mops up the oil, skill: stealth, dc: 16}
        - {text: Ask to be shown how the machine works, skill: expertise, dc: 16}
        - {text: Read yesterday's page off the blotter, skill: investigation, dc: 16}
        - {text: Say that the binder sent you, skill: deception, dc: 16}
        - {text: Hold a page to the light as she carries it past, skill: perception, dc: 21}
        - {text: Be on the other side of the cupboard door, needs: teleport or permeate or shifting state}
    outcomes:
      win:
        text: Every reading agrees with the tables to the minute. But here and there the paper is thin enough to read a newspaper through. She sees you see it, and looks at Mr Pell's back, and shakes her head very slightly. It is not a threat. It is more like begging.
        ticks: weekend
      lose:
        text: By the time you reach the cupboard it holds a mop. The office boy, who does not care for Miss Tench, sees you out.
        ticks: weekend
    next: rounds

  the alderman:
    title: Alderman Amory
    place: The Hill
    reveals: dinner
    text: |
      Lucian Amory has not finished unpacking at his new house, but he has found the chessmen, and a tin bath for his friend to sit in. He paid for the funeral. He has plainly not slept.
      "I was proposing the Lifeboat," he says. "Half past nine until ten, God forgive me, with jokes. If I had only walked down to keep you company." He moves a bishop. "You're quite sure of the time, Ambrose? They'll try to shake you."
      "I have never been shaken," says Mr Pell.
      "No," says the Alderman. "No, you never have."
    task:
      goal: Learn something about Tuesday before the game is over.
      stakes: You have only hearsay to go on.
      tags: search
      degrees: 6
      time: {limit: 1 hour, each: 15 minutes}
      clues: programme
      approaches:
        - {text: Look through the cards on the mantelpiece, skill: investigation, dc: 16}
        - {text: Get the housekeeper talking, skill: persuasion, dc: 16}
        - {text: Lose your way to the bathroom, skill: stealth, dc: 16}
        - {text: Watch him while he watches the board, skill: insight, dc: 21}
        - {text: Help to shift the tea chests in the study, skill: prowess, dc: 21}
    outcomes:
      win:
        text: The programme of the Dinner is being used as a bookmark. It has a correction slip pasted into it, and the housekeeper, who had to take the note round, is still cross about the soup. In the next room Mr Pell says "Mate," and sounds surprised.
        ticks: weekend
      lose:
        text: Mr Pell wins in nineteen moves, for the first time since 1988. On the way home you ask at the hotel where the Dinner was held.
        ticks: weekend
    next: rounds

  the expert:
    title: An Expert Opinion
    meets: neap
    reveals: why drown him
    attitudes: neap
    ticks: weekend
    text: |
      Widow Neap is having her husband do the gutters. His inquest has been adjourned since 1974, and she sends the coroner a ham every Christmas.
      "Friday midnight to Sunday midnight, until there's a verdict. Then she keeps them." She means the sea. "They can't lie, you know. It washes out. Whatever he believes, he'll swear to, and no jury in this town has ever gone against a drowned man."
      She passes up a bucket.
      "That's why it isn't done. People here get hit with things, or go under trams. There was a loose brick on those steps, and a dark alley all the way home, and somebody chose the one way that would fetch him back to talk. If I were you I'd stop asking who wanted him quiet."
    next: rounds

  the gauge house:
    title: The Gauge House
    place: The tide barrier
    meets: odile
    reveals: [early tide, visitors book]
    ticks: weekend
    text: |
      Mr Pell will not set foot on the barrier, whose gauge is electric. Odile Marsh unrolls Tuesday across her desk, and holds it down with two mugs.
      "There. Turned at nine. That's the sixth this year, always at night, and always early, as if something out there was breathing in. I put in for a new gauge. Nobody's going to believe a machine over Pell."
      She turns the visitors' book round for you. "She knew, though. His Miss Tench. Came and stood just there with a stopwatch, before it happened."
    next: rounds

  sunday night:
    episode: Weekdays
    title: Sunday Night
    place: The Tide Office
    meets: tallow
    text: |
      At five to midnight Mr Pell thanks you for your efforts to date, and walks down the slipway until his parting closes over.
      You are still looking at the place when the water turns orange. Behind you, the Tide Office is alight on both floors.
      Ivy Tench runs past in a dressing gown, and in at the door. She has gone for the books. On the far side of the yard a man who smells of candles has put down his can, and is unfolding a stool to watch.
      The engines are two minutes away, and they will get her out. They will not trouble with the books, or with him.
    choices:
      - {text: 'Go in after her, and save what she is trying to save.', to: the fire}
      - {text: Leave her to the brigade. He knows who is paying., to: the yard}

  the fire:
    title: Forty Years of Paper
    text: Tide tables burn very well. She is up on the gallery with her arms full, and the great brass machine has started turning by itself in the heat, predicting next August.
    task:
      goal: Bring out Ivy Tench and the gauge books.
      degrees: 8
      stakes: The books burn, and whatever she knows goes with them.
      peril: "Burning Paper 7 [Constant, Energy]: Attack (Injury Tree; Fire)"
      rounds: 4
      tags: [rescue, fire, indoors]
      pressure: [The 1970s come down in flames., The gallery begins to lean.]
      group: combined
      approaches:
        - {text: Go up what is left of the stairs, skill: prowess, dc: 16}
        - {text: Open the machine's float tank over the floor, skill: expertise, dc: 16}
        - {text: Find the way through the smoke, skill: perception, dc: 16}
        - {text: Talk her into jumping, skill: persuasion, dc: 16}
        - {text: Keep her breathing, skill: treatment, dc: 16}
        - {text: Take the gallery from the outside, skill: perception, dc: 11, needs: flight}
        - {text: Wall the fire off from the stairs, skill: expertise, dc: 11, needs: create or environment}
    outcomes:
      lose:
        text: The brigade carries you both out. The gauge books come down over the harbour for the rest of the night, in small grey pieces, and Miss Tench will not speak to anyone.
        setback: hindrance
    next: {win: ivy talks, lose: the week}

  ivy talks:
    reveals: [forgery, letter]
    attitudes: {ivy: 2}
    opens: odd tides
    text: |
      She sits on the kerb with no eyebrows, holding a green ledger like a hot-water bottle.
      "It's only now and then," she says. "The sea comes early. I thought that it was my arithmetic, and then I thought, it'll kill him. So I corrected it. The sea, I mean. In the book." She wipes her nose. "That poor man and his ferry. I let him be sacked."
      "I did tell someone. I worked out when the next one would be, and I wrote to the Secretary of the Barrier Committee, whoever that is. I didn't sign it. I thought that they would send a man."
    next: the week

  the yard:
    title: The Man with the Stool
    text: '"Do you mind?" says Tallow. "The roof is about to go. It is the best bit." Two of his friends come round the coal heap with hooks.'
    fight:
      villains: [{sheet: tallow, pl: 12}, {sheet: lumper, pl: 7, count: 2}]
      villain_points: 40
      setting: streets
      surroundings: [fire, night]
      distance: 40
      width: 100
      depth: 60
      ceiling: 40
      environments:
        - {environment: Extreme Heat 4, at: [0, 25], radius: 20}
      hazards:
        - {hazard: Collapse 7, at: [5, 20], radius: 14, round: 3}
      cover:
        - {name: the coal heap, at: [14, -12], level: full}
        - {name: a horse trough, at: [-14, -4], material: stone}
    outcomes:
      lose:
        text: You are put out by a fireman. The stool has gone, and so has the Tide Office. Miss Tench is in the Infirmary, and has asked for no visitors.
    next: {win: expenses, lose: the week}

  expenses:
    reveals: claim form
    opens: lodestar
    text: The brigade brings out Miss Tench, and none of the books. In the yard you find a claim form, filled in neatly, for a fire at the Tide Office. It was approved on Friday.
    also:
      tallow captured: '"I never meet the client," says Tallow, from the back of the van. "I gather that he was upset about it. They often are, the ones who ask for it to be done when nobody''s in."'
      not tallow captured: Tallow left it behind in his hurry, along with the stool.
    next: the week

  the week:
    title: Monday to Friday
    text: It is oddly dry without him. You have until Saturday, and more doors to knock on than there are days.
    downtime:
      time: 4 days
      projects:
        - text: Check Tuesday's tide against the barrier's gauge
          skills: [expertise, investigation, perception]
          dc: 16
          needs: not early tide
          helped_by: wet steps or mail boat or forgery
          milestones:
            - {successes: 1, text: Odile Marsh lets you see who has been visiting her gauge house., reveals: visitors book, meets: odile}
            - {successes: 2, text: She unrolls Tuesday across her desk. It is the sixth like it this year., reveals: early tide, opens: odd tides}
        - text: Follow the money round the Land Registry
          skills: [investigation, expertise, deception]
          dc: 16
          helped_by: claim form or policy
          milestones:
            - {successes: 1, text: You learn how Lodestar's people think. It is like learning how a drain thinks., surge: reroll}
            - {successes: 2, reveals: conveyance, opens: lodestar}
        - text: Go through everybody's Tuesday again, minute by minute
          skills: [investigation, insight, intimidation, stealth]
          dc: 16
          milestones:
            - {successes: 1, reveals: [dinner, policy, night in the cells]}
            - {successes: 2, text: The hotel's printer still has the correction slips., reveals: programme}
            - {successes: 3, text: The boy next door to the Pells still has the sixpence., reveals: cocoa}
        - text: Take grapes to Ivy Tench
          skills: [persuasion, insight, treatment]
          dc: 16
          needs: not letter
          helped_by: forgery or early tide
          milestones:
            - {successes: 1, text: 'She admits that the sea has sometimes been wrong, and that she has put it right in the book.', reveals: forgery, attitudes: ivy}
            - {successes: 2, text: '"I did tell someone," she says, to the grapes.', reveals: letter}
        - text: Dry out Captain Roake, and find him a surety
          skills: [persuasion, treatment, prowess]
          dc: 16
          milestones:
            - {successes: 1, text: 'Sober, he remembers going down the Steps on his back.', reveals: wet steps, attitudes: roake}
            - {successes: 3, text: His old deckhands hear of it. They would like to be useful to you., attitudes: roake, sets: deckhands}
    next: saturday

  saturday:
    episode: The Second Weekend
    title: Saturday Morning
    place: Cable Street
    text: |
      Mr Pell is back in his tray by eight, with a small crab in his breast pocket that he has not noticed. The inquest is at ten. He is rehearsing his evidence, which is two words long.
      "Whoever it was," says Hester, putting down a bun that he cannot eat, "it's somebody who was fond of him. Nobody else could have stood it long enough to get so close."
    choices:
      - text: Take him aside, and tell him that the tide was early.
        to: errors excepted
        needs: early tide or mail boat or wet steps or letter
      - text: Let him give his evidence as he believes it.
        to: the inquest

  errors excepted:
    title: Errors Excepted
    text: |
      He hears you out. The dripping stops, which you did not know that it could.
      "I have given this city fifty-six thousand tides," he says. "I missed my mother's funeral for the equinox of 1991. I have not been liked, {hero}, and I have not been much use about the house. I have been right. Kindly consider what you are proposing to leave me."
    task:
      goal: Bring him to doubt his own tables.
      degrees: 7
      stakes: He swears to nine-forty, and the jury will believe him.
      rounds: 3
      tags: social
      pressure: [He recites the high waters of 1987., He has begun to look for his hat.]
      approaches:
        - {text: Put it to him as the most interesting tide of his career, skill: persuasion, dc: 16}
        - {text: Go through the working with him, skill: expertise, dc: 16}
        - {text: Wait. He has half known for a year, skill: insight, dc: 16}
        - {text: Lay out the evidence in order, skill: investigation, dc: 16}
        - {text: Ask him who is to go to prison for his reputation, skill: intimidation, dc: 16}
        - {text: 'Unroll the barrier''s trace, and tell him who went into the water after him', needs: early tide and wet steps}
    outcomes:
      win:
        text: |
          He asks for a pencil, and works for some time on a paper bag.
          "Nine o'clock," he says. "Then the ferry had no water. Oh, dear. Oh, the poor man." The dripping starts again, rather higher up.
        sets: recanted
        attitudes: pell
        opens: odd tides
      lose:
        text: '"Nine-forty," says Mr Pell, and goes to wait in the street.'
        attitudes: {pell: -1}
    next: the inquest

  the inquest:
    title: The Inquest
    place: The Customs House
    text: |
      It is held in the Long Room of the Customs House, which has a drain. Dr Oyelaran, the coroner, has been sitting on the drowned for thirty years, and wears galoshes. At the back is somebody with a steel umbrella, holding a watching brief for Lodestar Mutual.
      All four are in the front row. Mr Pell takes the oath, and is asked at what time he died.
    also:
      not recanted: '"Nine-forty," he says, and the jury do not even write it down. They have it on the kitchen wall.'
      recanted: '"At nine," he says. "My tables were in error." A woman in the gallery crosses herself.'
      honor asked: Mrs Pell has brought the flask. She does not look at you.
    next: the question

  the question:
    text: '"I understand that you have been making enquiries, {hero}," says the coroner. "Have you a name for me? I should warn you that juries believe people in your line of work."'
    again: '"Have you another?" says the coroner.'
    branches: {patience: adjourned}
    choices:
      - {text: Captain Roake., to: naming roake, once: true, attitudes: {roake: -2}}
      - {text: Ivy Tench., to: naming ivy, once: true, attitudes: {ivy: -3}}
      - {text: Honor Pell., to: naming honor, once: true, attitudes: {honor: -3, pell: -1}}
      - {text: Alderman Amory., to: naming amory, once: true}
      - {text: 'Say that you cannot tell, and ask for an adjournment. There need never be a verdict.', to: adjourned}

  naming roake:
    text: You give them the ferry, the threat, and the man found wet to the neck beside the body. Roake listens with his hands between his knees.
    also:
      recanted: The sergeant coughs. At nine o'clock, he says, the Captain was in number three cell, on the fourteenth verse. He would have noticed if it had stopped.
      not recanted: The jury do not trouble to go out. "Ah, well," says Roake, and holds out his wrists.
    branches: {recanted: withdrawn}
    outcomes:
      then: {captures: roake, sets: blamed roake}
    next: the wake

  naming ivy:
    text: You give them twenty-two years at the second-best desk, and a woman who cannot say where she was at nine-forty. Miss Tench goes white, and looks at Mr Pell.
    also:
      recanted: Odile Marsh stands up in the gallery. At nine o'clock, she says, Miss Tench was in her gauge house, a mile out to sea, being in the way.
      not recanted: She could explain, but not without telling him what is wrong with his tables. She thinks about it. "I have nothing to say," she says, and they take her down.
    branches: {recanted: withdrawn}
    outcomes:
      then: {captures: ivy, sets: blamed ivy}
    next: the wake

  naming honor:
    text: You give them forty years of suppers kept warm, and a policy that pays double. "Nonsense," says Mr Pell, and is told to be quiet.
    also:
      not recanted: Three ladies rise as one. At nine-forty Honor Pell was trumping her partner's ace, and they are not likely to forget it.
      recanted: Where was she at nine? At home, with nobody. It is his own correction that has done it, and you watch him see that. She hands him the flask to hold, and goes with the constable.
    branches: {not recanted: withdrawn}
    outcomes:
      then: {captures: honor, sets: blamed honor}
    next: the wake

  withdrawn:
    text: The coroner takes off her glasses, and looks at you for about as long as you can bear.
    again: The coroner screws the cap on her pen.
    choices:
      - {text: 'Apologise, and ask to go on.', to: the question, ticks: patience}

  naming amory:
    title: The Oldest Friend
    meets: adjuster
    text: |
      There is some laughter. The Alderman does not join in it.
      The person with the umbrella rises, and begs leave to appear for him. Is it suggested that he was in two places? Or that he knew, beforehand, what the sea was going to do? Perhaps the witness would take the jury through it.
    task:
      goal: Make the case against Amory.
      degrees: 8
      stakes: The jury find against nobody.
      tags: [social, official]
      group: assisted
      opponent: {name: Lodestar's advocate, skills: {persuasion: 7}}
      contest: {skill: persuasion, success: [The advocate reads out a list of the Alderman's charities., The foreman looks at the clock.]}
      approaches:
        - {text: 'Nine o''clock, the letter to the Secretary, and a speech moved the day before', needs: recanted and letter and programme}
        - {text: Ask where he was during the soup, skill: investigation, dc: 11, needs: recanted or programme}
        - {text: Ask who would want the victim to testify, skill: persuasion, dc: 11, needs: why drown him}
        - {text: Ask why he left the low streets in such a hurry, skill: intimidation, dc: 11, needs: conveyance or claim form}
        - {text: Ask who brushed the hat, skill: insight, dc: 11, needs: hat}
        - {text: Show the jury that the tide was early, skill: expertise, dc: 11, needs: early tide or mail boat or wet steps}
        - {text: Say that you have a witness outside, skill: deception, dc: 21}
        - {text: Keep him talking until he slips, skill: insight, dc: 21}
    outcomes:
      lose:
        text: It sounded better in the bakery. The coroner thanks you, the jury find that he was pushed by a person unknown, and the Alderman makes a point of shaking your hand. His is like ice.
        sets: open verdict
        setback: minor
    next: {win: why, lose: the wake}

  why:
    sets: proved
    closes: who pushed pell
    opens: [lodestar, odd tides]
    text: |
      "I only meant to sell a few houses," says Amory. He says it to Mr Pell. "A letter came, saying that the sea had gone wrong, and I thought, I'll just get out of the low streets before I tell anyone. And Lodestar were so interested. And then you said that you'd take the reading yourself, and you would have walked home past a clock, Ambrose. You'd have had it all over the town by morning."
      "You knew that I should swear to nine-forty."
      "I knew that you'd be sure."
      "Lodestar," the coroner begins, "were interested in what, exactly?" There is a click, as of an umbrella opening, and the Long Room fills with foam. When it clears there is a door swinging at the foot of the roof stairs, and no Alderman.
    next: the leads

  the wake:
    title: The Wake
    place: The Customs House
    text: |
      There is a verdict, so this is his last weekend. On Sunday night the Alderman gives a supper for him in the Long Room, with ham. People keep telling Mr Pell how well he is taking it.
      At eleven Amory gets up to say a few words, and can hardly get through them. He speaks of two boys with a shrimping net. He says that what he cannot get out of his mind is the hat, that good hat, lying there on the step in the wet.
      Everyone is much moved. Mr Pell shakes hands all round, and sets off early for the slipway, so as not to be late.
      You are left holding a plate, with a feeling like a stair that was not there.
    task:
      goal: Work out what is bothering you.
      stakes: The verdict stands for good.
      tags: memory
      degrees: 6
      rounds: 3
      approaches:
        - {text: Picture the Gauge Steps as you saw them, skill: perception, dc: 16, needs: hat}
        - {text: Go back over the constable's evidence, skill: investigation, dc: 21}
        - {text: Look at who is grieving too much, skill: insight, dc: 21}
        - {text: Remember the speech word for word, skill: perception, dc: 21}
        - {text: Ask the constable over the ham what he found, skill: persuasion, dc: 21}
        - {text: Get a look at the exhibits, skill: stealth, dc: 26}
    next: {win: the hat, lose: a correct verdict}

  the hat:
    reveals: hat
    meets: adjuster
    closes: who pushed pell
    opens: [lodestar, odd tides]
    text: |
      It was on the post. It is in the constable's report, and it was in the newspaper: hung on the gauge post, brushed. Mr Pell told nobody but you and the baker that he had put it down. Somebody picked it up afterwards, because he could not bear to leave it there.
      Across the room, Amory sees your face. He looks almost rested. "The tide was early," he says. "I knew that it would be. I sold that to Lodestar, and then I had to... I should like to make a statement."
      "I think not," says somebody with a steel umbrella, and takes his arm. The lights go out. You hear his heels going up the roof stairs, one at a time.
    next: the leads

  the leads:
    title: Well Above High Water
    place: The Customs House
    text: |
      The roof of the Customs House is forty feet from the cobbles, and the Alderman has been stood at the edge of it. A helicopter is coming in over the gasworks, with its number painted out.
      "It is nothing personal," says the Loss Adjuster. "The client has become a liability, and will be written off. Somewhere inland. We do not make the mistake of using water."
      So you are going to have to fight for him. He murdered his oldest friend, and he is the only one who can say so.
    also:
      deckhands and not blamed roake: Boots on the stairs. Two of Roake's deckhands have brought boathooks, and no questions.
      claim form or conveyance: You have read enough of Lodestar's paperwork to know the procedure, and you start before the Adjuster has finished reciting it.
      not proved: They have had all weekend to plan this, and have brought a second bailiff.
    fight:
      climax: true
      villains:
        - {sheet: loss-adjuster, pl: 13, at: [15, 0]}
        - {sheet: bailiff, pl: 9, at: [22, -12]}
        - {sheet: claims-drone, pl: 7, at: [25, 14]}
      setting: rooftops
      distance: 30
      width: 120
      depth: 80
      ceiling: 70
      roofs: {name: the Customs House, start: [-45, -28], end: [45, 28], height: 40}
      cover:
        - {name: a chimney stack, at: [-8, 12], level: full, material: stone}
        - {name: the lantern of the Long Room, at: [2, -12], material: glass}
      twists:
        deckhands and not blamed roake: {helps: {sheet: lumper, name: Deckhand, pl: 8, count: 2}}
        claim form or conveyance: {conditions: Vulnerable}
        not proved: {joins: {sheet: bailiff, pl: 9, at: [22, 8]}}
    outcomes:
      win:
        text: The helicopter has a look at the roof, recalculates, and goes away. Amory is holding on to a chimney pot. He asks if somebody would be so kind as to arrest him.
        captures: amory
    next: {win: downstairs, lose: written off}

  downstairs:
    branches: {not proved: the slipway}
    next: the erratum

  the erratum:
    title: The Record
    text: |
      On Sunday the coroner sees three of you in her room. Amory's statement is sealed until his trial, which Lodestar can put off for years. That leaves the gauge book, in which Miss Tench admits that she has been correcting the sea. If it goes into the record, the city will know that the tides have gone wrong and are going wronger. She will also get two years.
      "Or I made a slip," says Mr Pell. "One slip, on one Tuesday, being old. I cannot say so, but I can be silent while you do. She would be Keeper. She is better than I was, and you may need a good one."
      "They ought to be told," says Ivy. "People sleep in basements."
      The coroner has her pen over the page, and is looking at you.
    choices:
      - text: Put it all in the record. The city must be warned, and Ivy must answer for it.
        to: errata
        remembers: city warned
        captures: ivy
      - text: Call it an old man's slip. Ivy keeps the Tide Office, and the city sleeps.
        to: a slip of the pen
        remembers: ivy keeper
        attitudes: {ivy: 2}

  errata:
    title: Errata
    ending: victory
    attitudes: {roake: 3}
    remembers: roake cleared
    text: |
      It is on the front page for a week. There is a run on sandbags, and some people who live in basements go to stay with their sisters. Captain Roake gets his ticket back, and frames it with the apology.
      Ivy Tench asks to have logarithms in her cell. Mr Pell spends his last evening at home, and you are told that he did not mention the sea once.
      At five to twelve he is on the slipway with his wife. He is still there at five past.
      "You're late," she says.
      "Yes," says Mr Pell. "I thought that I would try it."

  a slip of the pen:
    title: A Slip of the Pen
    ending: victory
    text: |
      "As wrong as Pell" is a saying in Saltmarket by the end of the week. He hears a child use it on Sunday afternoon, and corrects her grammar.
      Nobody buys a sandbag, and nobody reopens the matter of the ferry. But there is a light all night in the hut where the Tide Office was, and the new Keeper has started a chart of her own, with a line on it that goes up.
      He leaves you his hat. Inside the band is a slip of paper, with the times of high water for the rest of your life. At the bottom he has written, in a hand that is not used to it, "Approx."

  the slipway:
    title: Two Minutes Past
    ending: victory
    frees: [roake, ivy, honor]
    text: |
      You run all the way to the slipway, and it is two minutes past twelve. There is a ring on the water, still widening.
      He went believing that he had one friend who would have done anything for him. You have the truth, signed, in your pocket, and cannot decide whether you were too late or just in time.
    also:
      blamed roake: They let Roake out on Monday. He passes you on the steps of the Bridewell, and says that he would have thought it was him, too.
      blamed ivy: They let Ivy Tench out on Monday. She thanks you politely. She will always thank you politely.
      blamed honor: They let Honor Pell out on Monday. He went thinking that she had done it, and he left word at the desk that he quite understood. She has the note. She asks you never to come to the house.
      open verdict: The coroner amends the verdict on Monday, and has a copy sealed in a bottle and dropped off the Steps. It is the usual procedure. There is never any reply.

  a correct verdict:
    title: A Correct Verdict
    ending: miscarriage
    opens: odd tides
    text: |
      It will not come. You put down the plate, and go to see him off.
      "I am obliged to you," says Mr Pell, up to his knees. "One likes to have things settled." The Alderman has come too, and stays on the slipway long after the ripples have gone, with his hat off.
      In the spring he is made Mayor. He is very good at it, and gets thinner every month.
    also:
      not open verdict: You wake at three, some nights, and think about the face in the dock. There was something about a hat.
      open verdict: He always stops you in the street to ask how you are. You both know. There was something that he said at the supper, and you will get it one day.

  adjourned:
    title: Sine Die
    ending: adjourned
    remembers: pell stays
    attitudes: {honor: 2}
    opens: odd tides
    text: |
      "Adjourned," says the coroner, "until further evidence," and everyone in Saltmarket knows what that means. Mrs Pell orders a ham.
      So he has his weekends. They take the tram to the end of the line, and he has been seen at the pictures, in a bucket. On Saturday afternoons he plays chess.
      Captain Roake is neither charged nor cleared, and nobody will stand next to him in a pub. Some nights the tide comes in early. And one of four people passes you in the street, now and then, and says good morning.

  written off:
    title: Written Off
    ending: defeat
    text: |
      The helicopter does not even land. By the time you can do anything about it, it is a small noise going inland.
      Alderman Amory is understood to have retired abroad. Lodestar's lawyers have whatever he said struck out, as the ravings of a man under strain, and send you a bill for a skylight.
      On the Gauge Steps somebody has left a chess king, lying on its side. You never learn which of them it was.
    also:
      blamed roake or blamed ivy or blamed honor: There is still somebody in the Bridewell on your word. You go to the coroner every Monday, and she has started putting out a second cup.
