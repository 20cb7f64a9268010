plot reckoning:
  about: The villain is beaten and held.
  rows:
    - '[villain] sits where [he] fell, looking at it all. "It would have worked," [he] says. You say that you know. It seems to help.'
    - 'It is suddenly possible to hear small things: a drip, a gull, [villain] breathing. "Well," [he] says. "What happens to me?"'
    - You shut it all down, switch by switch, while [villain] tells you from the floor which order to do them in.
    - '[villain] tries to get up, twice, and then arranges to look as though [he] prefers it down there. The police are on the stairs.'
    - '"I had a speech for if I won," says [villain]. "I never did one for this." You wait, in case [he] thinks of something.'
    - The fight goes out of [villain] like bathwater. What is left looks tired, and a good deal smaller than the posters.
    - "[villain] asks what time it is. You tell [him]. \"I'd have been finished by now,\" [he] says. \"I hadn't thought what I'd do tomorrow.\""
    - You sit down beside [villain], because your legs insist. For a minute you might be two people waiting for a bus.
    - '"Was it close?" says [villain]. You show [him], with a finger and thumb. [he] nods slowly.'
    - Somebody has to say something, and it is [villain]. "Mind that lever," [he] says. "It isn't safe." Then [he] starts to laugh, and stops.
