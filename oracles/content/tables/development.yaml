development:
  about: How an open thread moves by itself.
  rows:
    - A parcel comes for you, with no note. In it is [clue].
    - "Somebody has come forward: [witness]."
    - It has happened again, this time at [place].
    - The police have closed the file, on orders from upstairs.
    - The Evening Packet has got hold of it, and has it nearly right.
    - "[gang name] have started asking the same questions as you."
    - Someone who knew something has left town without their coat.
    - "[company name] has sent a lawyer to say that it is not involved. Nobody had asked."
    - A [occupation] has been arrested for it, and plainly did not do it.
    - A voice on the telephone advises you to take a holiday.
    - The records that would settle it were signed out this morning.
    - A reward has been posted, and the amateurs are out in force.
    - Somebody has broken into your rooms and taken only your notes.
    - It turns out to have happened before, thirty years ago to the day.
    - One of those behind it wants to talk, at [place], alone.
    - A fire at [place] has destroyed just one filing cabinet.
    - Money has started to move, a great deal of it, towards the coast.
    - "[hero name] was working on it too, and has stopped answering."
    - A second letter has come, in the same hand, and less polite.
    - Whoever it is has made a mistake at last, and dropped [clue].
