plot friend:
  about: A friend brings help.
  rows:
    - '[friend] comes round with a cake, and something overheard. "It may be nothing," you are told. It is not nothing.'
    - There is a note from [friend], who has not forgotten what you did, and has been asking questions on your behalf.
    - '[friend] falls into step beside you, talks about the weather, and leaves something in your pocket.'
    - You have not asked [friend] for help, and are told off for it. Then you are told something else.
    - '[friend] has a cousin who knows a man. For once, this comes to something.'
    - The telephone goes at midnight. "You didn't get this from me," says [friend], who has never been able to disguise a voice.
    - '"I was just passing," says [friend], who lives four miles away, and has written it all down so as not to forget.'
    - You find [friend] on your step, wet through, having followed somebody all evening on your account. You are cross, and then you listen.
