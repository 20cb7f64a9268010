plot breakout:
  about: A captured foe gets out.
  rows:
    - The governor of Stonegate Gaol rings you himself. At roll call this morning, [foe] turned out to be made of bread.
    - There is a hole in the wall of Stonegate Gaol, and a slip of paper pinned beside it, with a forwarding address for the library books. [foe] is out.
    - The van that was taking [foe] to the assizes has arrived on time, locked, with two warders in the back and nobody driving.
    - A postcard comes, with a view of Stonegate Gaol. One window has been marked with a cross, and the message is "Not here." It is signed by [foe].
    - Owing to what the Home Office calls a clerical event, [foe] has been released in place of a man who stole a goose.
    - Stonegate's amateur dramatic society has put on a play with a vanishing act in it. The notices are excellent. [foe] has not been seen since the interval.
