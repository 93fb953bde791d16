"""The live preview: pages made on request, and a watch on the files that they come from."""
