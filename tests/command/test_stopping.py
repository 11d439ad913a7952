"""A request to stop ends the command, wherever in its work it arrives."""

import signal
import time
from contextlib import suppress

import pytest

from fieldmanual import cli


def ask_to_stop():
    signal.raise_signal(signal.SIGTERM)


def in_a_finaliser():
    class Litter:
        def __del__(self):
            ask_to_stop()

    Litter()


def where_it_is_wrapped():
    try:
        ask_to_stop()
    except BaseException as error:
        raise RuntimeError("A library's own words") from error


def where_it_is_wrapped_and_caught():
    with suppress(RuntimeError):
        where_it_is_wrapped()


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("arrive", [ask_to_stop, in_a_finaliser, where_it_is_wrapped, where_it_is_wrapped_and_caught])
def test_a_command_stops_and_its_tidying_is_not_cut_short(arrive, monkeypatch):
    done, usual = [], signal.getsignal(signal.SIGTERM)

    def _build(_given):
        try:
            arrive()
            for _ in range(500):
                time.sleep(0.01)
            done.append("went on")
        finally:
            ask_to_stop()
            done.append("tidied")

    monkeypatch.setattr(cli, "_build", _build)
    with pytest.raises(SystemExit) as ended:
        cli.main(["build"])
    assert (ended.value.code, done, signal.getsignal(signal.SIGTERM)) == (143, ["tidied"], usual)
