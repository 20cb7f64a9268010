"""Hero and Villain Points: what they buy, and how they are earned."""
