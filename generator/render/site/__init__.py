"""The website: pages, the data that its scripts read, and the folder that holds them."""
