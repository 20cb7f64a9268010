plot foe spared:
  about: What a foe says who was let go.
  rows:
    - "\"I know, I know,\" says [foe]. \"You let me walk, and I did mean to go straight. There's no money in it.\""
    - "[foe] has the grace to look uncomfortable. \"I owe you one, {hero}. I'll try to leave your face alone.\""
    - "\"This isn't ingratitude,\" says [foe]. \"It's just work.\""
    - '"I did get on the train," says [foe]. "It came back."'
