plot entrance:
  about: A lieutenant, met for the first time.
  rows:
    - In charge of them is [lieutenant]. [lieutenant about]
    - 'Behind them, in no hurry, comes someone whom you know from the police posters: [lieutenant]. [lieutenant about]'
    - '"Leave that one to me," says a voice, and they make way for [lieutenant]. [lieutenant about]'
    - They have brought a professional, by the name of [lieutenant]. [lieutenant about]
    - You had hoped that they would be unsupervised, but here is [lieutenant]. [lieutenant about]
    - The orders are coming from [lieutenant], who looks you over like a job to be priced. [lieutenant about]
    - One of them is not like the others, and is called [lieutenant]. [lieutenant about]
    - '"Is that it?" says somebody. "Just the one?" This is [lieutenant]. [lieutenant about]'
    - They keep glancing at the back, for instructions, and so you notice [lieutenant]. [lieutenant about]
    - Last of all, like the bill, comes [lieutenant]. [lieutenant about]
