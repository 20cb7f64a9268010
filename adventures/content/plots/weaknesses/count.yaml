clue: Their chief counts under [his] breath before every blow, and always goes on three.
shows: Already [his] lips are moving. One, two.
condition: Impaired
