plot foe jailed:
  about: What a foe says who was jailed, and is out.
  rows:
    - "\"You never visited,\" says [foe]. \"I had a picture of you, though. It's mostly holes now.\""
    - '"Do you know what there is to do in Stonegate?" says [foe]. "Press-ups, and thinking about you."'
    - "\"I've been a model prisoner,\" says [foe]. \"I was sorry to spoil it. But we didn't finish, [last time].\""
    - '[foe] still has the prison haircut. "Four hundred mailbags, {hero}. I sewed your name in every one."'
    - '"They asked me if I felt remorse about what happened [last time]," says [foe]. "I said yes. I should have ducked."'
    - '"I read a great deal inside," says [foe]. "Anatomy, mostly."'
    - '"The chaplain said that I should look you up, and tell you how I feel," says [foe]. "So."'
