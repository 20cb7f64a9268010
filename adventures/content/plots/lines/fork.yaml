plot fork:
  about: Two places where the captive might be.
  rows:
    - You spread the street map on a wall. It comes down to two places, [either], and they are at opposite ends of town.
    - By evening you have it down to [either]. There will be no time to be wrong.
    - 'There are two places that would do for keeping someone quiet: [either]. You stand at the tram stop, where the routes divide.'
    - Everything that you have heard points to [either]. It would be nice if it pointed harder.
    - A policeman offers you a lift, and asks where to. It has to be [either].
