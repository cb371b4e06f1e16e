import itertools
import os

import pytest

from delvepress.cli import aside
from delvepress.problems import UsageError

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system has no fork")


@pytest.fixture(params=[True, False])
def forks(request, monkeypatch):
    monkeypatch.setattr(aside, "can_fork", lambda: request.param)
    return request.param


def test_the_work_is_done_by_another_process_only_where_that_is_safe(forks):
    assert (aside.work_aside(os.getpid, list) != os.getpid()) == forks


def test_the_head_start_is_given_up_when_the_work_is_done(forks):
    assert aside.work_aside(lambda: "done", itertools.count) == "done"


@pytest.mark.parametrize("error", [UsageError("no such theme"), KeyError("no such theme")])
def test_errors_come_back_as_they_were_raised(forks, error):
    def fail():
        raise error

    with pytest.raises(type(error), match="no such theme"):
        aside.work_aside(fail, list)
