plot redeemed:
  about: The villain comes over.
  rows:
    - When the parole board asks who will vouch for [him], you find that you have stood up. [villain] comes out on a wet Tuesday, and asks if there is anything that needs doing.
    - 'Some weeks later a brick comes through your window, with a note: "If you ever need a hand. [villain]." It is a start.'
    - The court releases [villain] into your charge, to general astonishment. So far [he] has been early every day.
