plot fled:
  about: The lieutenant gets away from a lost fight.
  rows:
    - Of [lieutenant] there is no sign, except an open window.
    - You look round for [lieutenant], who has not waited to be looked for.
    - '[lieutenant] has slipped off, and will be telling somebody all about you.'
    - You would have liked a word with [lieutenant], but the feeling was not mutual.
