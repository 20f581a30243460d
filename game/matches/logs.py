from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Model


@contextmanager
def naming(what: str, pk: int | None) -> Iterator[None]:
    """Whoever logs an error from in here also logs which match or hand it was."""
    try:
        yield
    except Exception as error:
        error.add_note(f"{what} {pk}")
        raise


@contextmanager
def working_on(model: type[Model], pk: int) -> Iterator[None]:
    """As `naming`, but there is no error once that row is gone: a class can be deleted, or the
    demo removed, between any two queries of a task."""
    with naming(model.__name__, pk):
        try:
            yield
        except Exception:
            if model._default_manager.filter(pk=pk).exists():
                raise
