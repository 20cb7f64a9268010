plot foe lost:
  about: What a foe says who lost last time, and got away.
  rows:
    - "\"I've gone over what happened [last time] every night since,\" says [foe]. \"I know just where I went wrong. I ran.\""
    - "\"You'll find me changed,\" says [foe]. \"I took notes [last time], once I could hold a pencil.\""
    - '[foe] does not smile. "I had to walk home, {hero}. Eleven miles. I thought about you for all of them."'
    - "\"That trick you used [last time],\" says [foe]. \"Do try it again. I've had something made.\""
    - "\"I've been taking lessons,\" says [foe]. \"I told the instructor all about you.\""
    - '"It still aches in wet weather," says [foe]. "And it is always wet here."'
    - "\"I've had the dents knocked out,\" says [foe]. \"I kept one, to remind me.\""
    - '"Everyone was very kind about what happened [last time]," says [foe]. "I shall never forgive you for that."'
