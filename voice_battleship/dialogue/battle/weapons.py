"""Using a sonar or a torpedo."""
