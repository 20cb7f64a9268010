plot parley:
  about: The heroes tell the villain that they know why.
  rows:
    - You walk up in plain view, with your hands open, and call out that you know what this is about. For a while nothing happens. Then a loudspeaker clears its throat, and [villain] says, "Go on."
    - There is a telephone at the gate, for deliveries. You pick it up, and ask for [villain], and say one thing that you have learned. The line is silent, but [he] does not hang up.
    - You send in a note, with six words on it. It comes back with "Who told you?" on the other side, and a minute later [villain] is standing just behind the door.
    - You sit down on the step, where [he] can hear, and begin to tell [villain] [his] own story. You get some of it wrong on purpose. Sooner or later [he] will have to correct you.
    - You borrow a police loudhailer, and then think better of it, and just knock. "I know why," you say. Somewhere inside, [villain] stops giving orders.
    - You chalk a date on the gate, one that only [villain] would know, and stand back. In a minute or two, a window opens.
    - You ask the sentry to say that you have not come to fight yet. The answer is that [villain] can give you three minutes, and that you are to stay on the mat.
    - There is a speaking tube by the door. You blow down it, and tell [villain] that in [his] place you might have done the same.
