"""Games that follow on from each other: the missions, and best of three."""
