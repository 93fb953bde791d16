"""What each formula reads, what it gives, and whether it can be worked out."""
