"""Following the conversation: what a line refers to, and lines that hold two wishes."""
