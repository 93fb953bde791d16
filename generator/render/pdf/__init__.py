"""From HTML parts to proved PDF files."""
