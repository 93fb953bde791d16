"""Made-up battles, for questions that depend on what is recorded in play."""
