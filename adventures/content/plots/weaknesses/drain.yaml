clue: The work is being fed from their chief's own strength. On the day, there will not be much left over.
shows: It has taken more out of [him] than [he] expected, and you both know it.
condition: Weakened
