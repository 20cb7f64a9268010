"""The application: games that can be played, undone and saved, and the front ends that show them."""
