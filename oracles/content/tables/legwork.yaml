legwork:
  about: A kind of task that might move a thread on.
  rows: [
    investigate, interrogate, tail, infiltrate, research, chase, hack
  ]
