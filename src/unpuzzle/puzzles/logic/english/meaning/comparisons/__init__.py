"""The meanings of phrases that set one row against another."""
