clue: Cold iron earths their chief's power. An ordinary horseshoe nail would do.
shows: You have a nail in each glove, and [he] can feel them from there.
condition: Weakened
