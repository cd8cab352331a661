"""What the game says about a friend at another machine."""
