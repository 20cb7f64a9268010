setback:
  about: What a failure costs.
  rows:
    - The papers get a photograph of you at the worst possible moment.
    - The trail goes cold, and it starts to rain.
    - A bystander is hurt, and is very nice about it.
    - They get what they came for, and your good coat.
    - The police ask you, formally, to stop helping.
    - Your one witness remembers an aunt in the country.
    - The evidence goes into the harbour.
    - You are sent the bill for [place].
    - Somebody innocent is arrested, and it is convenient for everyone.
    - They have seen how you work now, and taken notes.
    - You miss something at home that you had promised not to miss.
    - The shops on [street] take your picture out of their windows.
    - "[gang name] move into the gap."
    - Your mask slips, and you do not know who was looking.
    - They bring the plan forward.
    - A friend covers for you, and loses a job by it.
    - "[hero name] has to finish it for you, and gives interviews."
    - The council votes to look into you.
    - The price of everything that you need to know doubles.
    - A children's skipping rhyme about it is all over town by Friday.
    - "[company name] gets the contract to clean up, as it had expected."
    - You lose a day, and wake up in the wrong part of it.
