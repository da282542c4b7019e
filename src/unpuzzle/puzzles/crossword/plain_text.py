"""A crossword as plain text."""

from unpuzzle.puzzles.crossword.model import MAX_CELL_LETTERS, Cell, Crossword


def _cell_text(cell: Cell, solutions: bool) -> str:
    if cell.kind != "letter":
        return "###" if cell.kind == "block" else ""
    text = (cell.solution if solutions else "") or cell.given or cell.label or "."
    # Every cell is drawn as wide as the widest.
    text = text[:MAX_CELL_LETTERS]
    return f"({text})" if cell.circled or cell.shaded else text


def grid_lines(crossword: Crossword, *, solutions: bool) -> list[str]:
    """Numbers, or the solution. Brackets mark a circled or shaded cell, and | and - are bars."""
    texts = [_cell_text(cell, solutions) for cell in crossword.cells]
    size = max(3, *map(len, texts))
    barred = any(cell.bar_below for cell in crossword.cells)
    lines = []
    for start in range(0, len(texts), crossword.width):
        row = range(start, start + crossword.width)
        lines.append(
            "".join(
                texts[at].center(size, "#" if crossword.cells[at].kind == "block" else " ")
                + ("|" if crossword.cells[at].bar_right else " ")
                for at in row
            )
        )
        if barred:
            lines.append(
                " ".join(("-" if crossword.cells[at].bar_below else " ") * size for at in row)
            )
    return [line.rstrip() for line in lines]
