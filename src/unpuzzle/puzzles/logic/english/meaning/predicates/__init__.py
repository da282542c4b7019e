"""The meanings of what is said of a thing: verbs, and the phrases that go with them."""
