"""Playing a friend at another machine. Letters come in as inputs, and go out with the saved game."""
