plot lull:
  about: What the city does while the heroes have downtime.
  rows:
    - Nothing happens for some days, in a marked manner. You mend what needs mending, and jump when the letterbox goes.
    - The Evening Packet runs out of things to say about it, and goes back to the drains. You have a little time, and no idea how much.
    - It rains. The city steams gently, like a dog, and whoever you are looking for stays indoors.
    - The police announce that they are following several lines of enquiry. You have seen the lines, and decide to make your own arrangements.
    - Your bruises go from blue to a sort of harbour green. By the time they are yellow, you expect, something else will have happened.
    - A man on the corner is already selling souvenirs of it. You buy one, in case it is a clue, and it is not.
    - The other side has gone quiet, in the way that children do upstairs.
    - You sleep for eleven hours, and wake with the pattern of the counterpane on your face and the beginnings of an idea.
    - The council sets up a committee, which sets up another. That should keep them out of your way for a few days.
    - Fog comes in and sits on the town. The foghorn says the same thing every thirty seconds, and you find that you agree with it.
    - Somebody leaves a pie on your step, with no note. You have it tested, and then you have it with mustard.
    - The herring are in, and for a few days nobody in Saltmarket has any attention to spare for crime, including the criminals.
    - Your costume is at the menders, who want to know what on earth you do in it. You go about in a raincoat, and hear more than usual.
    - There are three false alarms on Monday, two on Tuesday, and on Wednesday a swan. After that the telephone leaves you alone.
    - The pubs have all solved the case, each differently. You do the rounds, and come home smelling of theories.
    - A bank holiday intervenes. Even the wicked, it seems, cannot get anything delivered.
    - You pin what you know to the wall. It does not take many pins.
    - The tides are at their smallest, and the harbour lies about like an old carpet. It is the kind of week in which things get done in sheds.
    - A child stops you in the street to ask if you have caught them yet. On being told, she says that she will ask again on Friday.
    - The church has put the matter in its prayers, between the sick and the Navy. You feel that you should do something too.
    - Your landlady has started leaving the newspaper open at the situations vacant. You have a few clear days in which to prove her wrong.
    - The wind drops, the smoke goes straight up, and you can hear hammering somewhere across the water. It stops whenever you try to place it.
    - People have begun laying in candles and tinned peaches. They do not know what for, but it is an old port, and it has a nose for these things.
    - For two nights you patrol from dusk to dawn, and catch one man stealing his own bicycle. There must be better uses for the time.
