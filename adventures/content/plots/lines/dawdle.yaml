plot dawdle:
  about: On taking one lead too many.
  rows:
    - All this asking takes time, and the other side is not spending it on tea.
    - It is getting dark again. Somewhere, a lorry that you might have stopped is being unloaded.
    - You are being very thorough. They will be grateful for the extra day.
    - Word of your questions has got ahead of you, and they have put on a night shift.
    - Another day goes, and you are not the only one who has used it.
    - Three calls in a day is one more than they were hoping you would make, and they are delighted.
    - You miss the last tram, and walk. They have lorries.
    - The evening paper comes out while you are still on your way, with a small item in it that you might have prevented.
    - It is always the last errand that takes the afternoon.
    - By now they could set their watches by you, and have put them forward.
