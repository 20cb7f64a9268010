"""A GM's table: the AI proposes the NPCs' turns, and the GM enters the players' and may change anything."""
