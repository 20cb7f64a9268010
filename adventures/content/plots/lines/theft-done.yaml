plot theft done:
  about: The thing has been stolen already.
  rows:
    - You get there in time to hold the door for the detectives. It went last night. But it was a wet night, and the wheel marks go all the way to [hideout].
    - It is on display as usual, and it is made of soap. The real one left on Tuesday, and the carter who took it remembers being tipped at [hideout].
    - You are a day late. All that they left is a parking ticket, issued outside [hideout], and it occurs to you that stealing can be done in both directions.
    - 'It was signed out this morning, by you, apparently. The forger was good, but gave a real address for the paperwork: [hideout].'
    - There is a hole in the wall, the shape of a job well done. A tramp saw where they took it, and for the price of a dinner he points out [hideout].
    - They have had it for hours. Luckily the caretaker is a jealous man, and followed it on his bicycle as far as [hideout].
