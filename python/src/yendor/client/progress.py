"""Progress bars."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(shown: bool | None, task: str, unit: str) -> Iterator[Callable[[int, int | None, str], None]]:
    """Gives a function of what is done, the total and a note. By default a bar shows on a terminal or in a notebook."""
    if not (sys.stderr.isatty() or "ipykernel" in sys.modules if shown is None else shown):
        yield lambda done, total, note: None
        return
    from tqdm.auto import tqdm

    with tqdm(desc=task, unit=unit, unit_scale=unit == "B") as bar:

        def show(done: int, total: int | None, note: str) -> None:
            bar.total = total
            bar.set_postfix_str(note, refresh=False)
            bar.update(done - bar.n)

        yield show
