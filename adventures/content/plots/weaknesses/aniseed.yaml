clue: Their chief's powers falter near aniseed. It is banned from the premises, on pain of dismissal.
shows: You have a quarter of aniseed balls in your pocket, and [he] has started to sniff.
condition: Weakened
