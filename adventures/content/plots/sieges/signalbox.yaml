place: the junction signal box
text: You try to get [expert] out of town on the milk train, and it is stopped by a tree that has been sawn down by accident. That leaves the junction signal box, which is mostly windows. The signalman has wired for help, and put the kettle on.
ground: {like: street, cover: [a coal bunker, a platelayers' hut], crowd: Signalman}
