"""python -m tools.fit_cryptic CLUES"""

from tools.fit_cryptic.command import main
from tools.fit_cryptic.sources import Sources

if __name__ == "__main__":
    main(Sources())
