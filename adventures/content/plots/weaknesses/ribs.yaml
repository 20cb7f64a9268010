clue: Their chief was caught by the first trial, and is strapped up under the costume.
shows: When [he] draws breath to give the order, it catches.
condition: Injured
