"""Finding what a course says about a question. It knows nothing of the conversation."""
