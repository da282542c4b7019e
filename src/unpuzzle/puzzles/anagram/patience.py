"""How long a ranked search goes on when it has been given no time limit.

The best phrases are found early, and proving that they are the best can take hours.
"""

USUAL_WORK = 400_000_000  # about a second


class Patience:
    def __init__(self) -> None:
        self.work = USUAL_WORK
        self.has_run_out = False
