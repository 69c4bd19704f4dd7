"""What every skill shares: asking, taking answers, correcting, switching and resuming."""
