person:
  about: A stranger, in a line.
  repeats: true
  rows:
    - "[civilian name], a [occupation] who [quirk]"
