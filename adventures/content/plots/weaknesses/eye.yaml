clue: Their chief is nearly blind on the right, and has told nobody.
shows: You drift to [his] right, and [he] has to turn [his] whole head.
condition: Vulnerable
