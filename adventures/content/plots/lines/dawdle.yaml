plot dawdle:
  about: On taking one lead too many.
  rows:
    - All this asking takes time, and the other side is not spending it on tea.
    - It is getting dark again. Somewhere, a lorry that you might have stopped is being unloaded.
    - You are being very thorough. They will be grateful for the extra day.
    - Word of your questions has got ahead of you, and they have put on a night shift.
    - Another day goes, and you are not the only one who has used it.
