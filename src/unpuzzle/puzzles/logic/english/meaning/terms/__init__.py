"""Who or what a phrase stands for, and on which scale. The other folders build on this."""
