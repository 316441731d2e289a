"""Finding what is wrong with labelled data, and describing it."""
