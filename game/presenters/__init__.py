"""What a seat may know, in the words and numbers of the page."""
