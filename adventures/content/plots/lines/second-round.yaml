plot second round:
  about: A lieutenant, met again in one adventure.
  rows:
    - And here is [lieutenant] again. "We must stop meeting," you are told. "I mean that."
    - '[lieutenant] is with them, and has evidently been thinking about you.'
    - '"You," says [lieutenant], with real feeling.'
    - '[lieutenant] has had time to get a second wind, and a grievance.'
    - At the back, rolling up both sleeves, is [lieutenant].
    - '"Not you again," you both say. It is [lieutenant].'
    - '[lieutenant] has been told what will happen if it goes wrong a second time, and looks it.'
    - You know that walk. [lieutenant] has been transferred to this department.
