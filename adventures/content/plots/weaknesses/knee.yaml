clue: Whoever is behind this has an old wound in the left side, which has never closed properly.
shows: 'You see it now that you know: [he] is keeping [his] left side away from you.'
condition: Injured
