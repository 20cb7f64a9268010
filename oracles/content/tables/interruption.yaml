interruption:
  about: Something that happens just now.
  rows:
    - Every light in [district] goes out.
    - A television crew arrives, live.
    - The police turn up, and have been told that you are the problem.
    - A water main bursts under your feet.
    - Your telephone rings. It is home, and it is the third time.
    - The fog comes in all at once, like a lid.
    - An alarm goes off at [place], and then, worse, stops.
    - A crowd gathers, and begins to give advice.
    - "[hero name] drops in to help, and has misread the situation."
    - A lorry sheds nine tons of herring across the only road.
    - The swing bridge opens, with you on the wrong side.
    - Somebody takes a shot at you from a long way off, and leaves.
    - A lost child takes hold of your hand.
    - The flood sirens start. It is not the day for the test.
    - A process server hands you a writ.
    - The floor settles by about a foot.
    - A funeral turns into the street, with horses.
    - A public telephone rings, and the caller asks for you by your real name.
    - "[gang name] arrive to collect something, and are as surprised as you are."
    - Every dog in earshot lies down.
    - A storm that was forecast for Thursday gets in early.
    - Something that you had taken for a statue leaves.
