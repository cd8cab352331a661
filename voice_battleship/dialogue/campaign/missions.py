"""Starting a mission, and telling how the campaign stands."""
