"""What is said of the campaign, and of a best of three."""
