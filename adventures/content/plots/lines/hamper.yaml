plot hamper:
  about: A downtime project that sets the plan back.
  rows:
    - Make life hard for [gang]
    - Cut off the supplies that go to [gang]
    - Turn the neighbourhood against [gang]
    - Raid the lock-ups that are used by [gang]
