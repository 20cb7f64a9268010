plot heist lost:
  about: The heroes are caught in the act.
  rows:
    - You have both hands on [thing] when the lights come on.
    - It is all going beautifully until you tread on the cat.
    - There was a thread tied to [thing], and on the other end of the thread is a tea tray.
    - You back out of the room, very softly, into somebody.
    - Somebody says "Bless you," and you say "Thank you," and there is a pause.
