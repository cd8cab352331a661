"""Best of three."""
