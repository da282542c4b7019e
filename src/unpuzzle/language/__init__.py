"""What is likely: word n-grams and related meanings."""
