"""Who plays whom, and on what. Players are numbers here, in the order of the standings."""
