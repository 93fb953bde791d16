"""From the model to pages: view data, templates, maps, PDFs and the site."""
