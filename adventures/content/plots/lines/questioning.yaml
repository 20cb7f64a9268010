plot questioning:
  about: A beaten lieutenant offers a deal.
  rows:
    - You prop [lieutenant] against a wall. "I could tell you who's paying," says your prisoner, "and where to hit them. But I find I can't talk with a police van coming."
    - "\"I was promised that you'd be easy,\" says [lieutenant], from the floor. \"I feel released from my obligations. Look the other way for one minute, and I'll make it worth your while.\""
    - The sirens are about four streets off. [lieutenant] listens to them, and remarks that it would be a pity to go to prison knowing so much.
    - "\"No hard feelings,\" says [lieutenant], checking. \"Here's how it is. Lock me up, and they're short-handed. Let me go, and you'll know what I know. I'd take the second, but I would.\""
    - It turns out that [lieutenant] has not been paid either. There is a name for sale, with a weak spot thrown in, and the price is an open door.
    - You ask who is behind it. [lieutenant] looks at you, and then for rather longer at the way out, and waits for you to catch up.
    - "\"I don't like this job,\" says [lieutenant]. \"I didn't like it when it was explained. I'd as soon be on a train. What would you give to know whose idea it was?\""
    - "[lieutenant] has gone quiet, and is doing sums. \"The chief for me,\" is the result. \"That's a good swap. You'd be mad not to.\""
