plot fled:
  about: The lieutenant gets away from a lost fight.
  rows:
    - Of [lieutenant] there is no sign, except an open window.
    - You look round for [lieutenant], who has not waited to be looked for.
    - '[lieutenant] has slipped off, and will be telling somebody all about you.'
    - You would have liked a word with [lieutenant], but the feeling was not mutual.
    - Somewhere in all that, [lieutenant] remembered another appointment.
    - The police count the prisoners twice, and neither time is one of them [lieutenant].
    - '[lieutenant] has gone, like a professional, without slamming anything.'
    - A long way off, and getting longer, you can hear [lieutenant] blaming the others.
    - That leaves [lieutenant], or rather it does not.
