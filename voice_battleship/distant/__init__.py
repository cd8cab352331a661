"""What the game and its network layer share: the code that pairs two friends, and the news of them."""
