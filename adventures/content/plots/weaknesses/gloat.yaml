clue: Their chief cannot leave a mistake uncorrected, and will drop any guard to do it.
shows: You get [his] name slightly wrong. It goes in like a harpoon.
condition: Vulnerable
