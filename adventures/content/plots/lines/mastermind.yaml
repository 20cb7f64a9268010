plot mastermind:
  about: Who is behind it.
  rows:
    - The one behind it all is [villain].
    - It all goes back to [villain].
    - The orders come from [villain].
    - The name that nobody wants to say is [villain].
