"""A model-written saying, and a way to encode it."""

import string

PLAIN = "The village band plays every tune at the speed of its oldest member."
KEY = str.maketrans(string.ascii_letters, "qwertyuiopasdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM")


def coded(text):
    return text.translate(KEY)
