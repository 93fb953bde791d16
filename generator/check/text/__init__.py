"""What is printed as it stands: text, cards, labels and pictures."""
