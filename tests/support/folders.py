from pathlib import Path

PROJECT = Path(__file__).parents[2]
STORED = PROJECT / "tests" / "stored"

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
