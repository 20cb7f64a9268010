plot parley won:
  about: The villain is shaken.
  rows:
    - "\"It's too late to stop,\" [he] says at last. But [he] says it like a question."
    - There is a long silence. "You might have come a year ago," [he] says, and the voice is not steady.
    - "\"Don't,\" [he] says. \"Don't be decent about it. Not now.\""
    - '"Nobody would listen," [he] says. You say that you just have. It goes home.'
    - Nothing is said. But the machinery, which had been getting faster, stays as it is.
    - '"You could be lying," [he] says, and you can hear how much [he] would prefer it.'
    - '"Go away," [he] says. Then, "Did you really go and look?"'
