weakness:
  about: How a villain can be got at.
  rows:
    - They cannot resist correcting a mistake.
    - The power fails over running water.
    - They still go home to their mother on Sundays.
    - The suit has to vent every few minutes, with a whistle.
    - They have never once broken a promise, and are vain of it.
    - The henchmen have not been paid since March.
    - They cannot bear to harm an animal.
    - It all runs off one extension lead.
    - They are deaf on the left side, and hide it.
    - They must have an audience.
    - One old tune stops them dead.
    - They cannot swim.
    - Their second-in-command has been passed over twice.
    - They keep a diary.
    - Salt gets into the works.
    - They will stop anything to answer a telephone.
    - They are terrified of [villain name].
    - Each use of the power costs them a memory.
    - They plan so exactly that four minutes' delay ruins everything.
    - They want to be talked out of it.
