plot false flaw:
  about: A wrong idea of how to stop it.
  rows:
    - The whole apparatus will stop if it is spoken to in Latin.
    - It cannot work in the presence of a cat.
    - There is a blue wire, and everything depends on cutting it.
    - It has to be wound every hour, with a key that is kept in a boot.
    - A strong magnet would ruin it.
    - It will shake itself to bits if left alone. The best thing is to do nothing.
    - It is run from a second machine, in a caravan up the coast.
    - Sugar in the works would stop it dead.
