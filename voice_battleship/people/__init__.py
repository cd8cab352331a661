"""What the game knows of its players: who they are, their games and records, and how they say the letters."""
