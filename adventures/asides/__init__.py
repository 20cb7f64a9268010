"""What a player may do at any question of the story, besides answering it."""
