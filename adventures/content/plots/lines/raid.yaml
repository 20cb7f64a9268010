plot raid:
  about: The thieves arrive.
  rows:
    - At ten past two the skylight lifts off, and [crew] come down through it like a delivery of coal.
    - They do not bother with the lock. A piece of wall falls in, flat, and [crew] walk over it towards [thing].
    - The lights go out. When your eyes have adjusted, there are [crew] in the room, and one has brought a padded box.
    - A crate that was delivered this afternoon undoes itself from the inside. It was full of [crew].
    - You have just unwrapped your sandwich when there is a polite knock, and then a much less polite one. The doorway fills with [crew].
    - First there is a smell of hot metal, and then a circle of the floor drops out of sight. Up through the hole come [crew].
    - The clock strikes three. On the last stroke every window breaks together, and there are [crew] between you and the street.
    - A van reverses through the front entrance, sounding its warning as the law requires, and lets out [crew].
