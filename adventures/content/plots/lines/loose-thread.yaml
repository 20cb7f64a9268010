plot loose thread:
  about: A question left over for another adventure.
  rows:
    - Who sent [villain] the plans, in a plain envelope, a year ago?
    - One crate from [site] was never found. What was in it?
    - Who was the woman in grey, who watched it all at [site] and took notes?
    - Somebody at the Town Hall signed the permits for [site]. Who?
    - Who has been paying for [villain]'s lawyer?
    - There was a second chair at [site], still warm. Whose?
    - Why did [villain] have a key to your front door?
    - What was the telephone number that [villain] tried to swallow?
