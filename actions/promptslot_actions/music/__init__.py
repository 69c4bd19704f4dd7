"""What the music and playlist skills share."""
