"""Skills in a fight: edges, Manipulate, talk, surprise and Treatment."""
