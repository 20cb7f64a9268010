plot stalemate:
  about: Neither side can win the climax.
  rows:
    - You cannot put [villain] down, and [he] cannot get past you, and the moment that it all depended on goes by while you are both busy. "Now look," [he] says. By the time the police are in, there is only you to arrest.
    - It goes on until neither of you can lift an arm. Somewhere behind [villain], something overheats and stops by itself. [he] gives you a look of pure dislike, and goes to see about another one.
    - In the end it is the crew who settle it, by going home. [villain] cannot work the thing alone, and you cannot stop [him] leaving. Nobody has won, and the city will have to be satisfied with that.
