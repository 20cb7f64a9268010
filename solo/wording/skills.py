"""Edges, Manipulate, talk, surprise and Treatment."""

PURPOSES = {"outclass": "to Outclass"}
TELLINGS = {
    "edge": ("result", "{actor} has the edge in {what}."),
    "lessens": ("result", "{actor} gives up an edge to wear down {target}'s."),
}
QUESTIONS = {"outclass": "Which skill?"}
