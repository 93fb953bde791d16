"""Authors' pictures, each prepared once for paper, the site and exports alike."""
