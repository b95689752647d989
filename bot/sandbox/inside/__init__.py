"""What happens in a confined child. None of it is trusted: the program can rewrite it all."""
