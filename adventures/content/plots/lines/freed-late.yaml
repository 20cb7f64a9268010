plot freed late:
  about: A captive is found after the climax.
  rows:
    - They find [expert] in a cupboard, alive, and already drafting a letter of complaint.
    - '[expert] walks out unaided, and asks you not to tell anybody how good the workmanship was.'
    - You unlock [expert] yourself. "You took your time," you are told, from inside a hug.
    - '[expert] is carried out on a door, giving directions.'
