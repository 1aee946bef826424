"""The TensorRT engine's buffers, stream, context and threads, on real pycuda and a real GPU. It needs nvcc."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support import slow_gpu
from tests.support.slow_gpu import engine, wrong_of
from weldwatch.domain.errors import EngineError

pytestmark = pytest.mark.gpu

ON_A_THREAD = """
import sys, threading
from tests.support.slow_gpu import engine, install, wrong_of
def work():
    one, two = engine(sys.argv[1], 1), engine(sys.argv[1], 2)
    print(wrong_of(one, 1, 5) + wrong_of(two, 2, 5))
    one.close(), two.close()
install()
work()
threading.Thread(target=work).start()
"""


@pytest.fixture(autouse=True)
def cuda(monkeypatch):
    driver = pytest.importorskip("pycuda.driver", exc_type=ImportError)
    slow_gpu.install(monkeypatch.setattr)
    yield driver
    assert driver.Context.get_current() is None


def test_every_frame_gets_its_own_result(tmp_path):
    with closing(engine(tmp_path, 3)) as opened:
        assert wrong_of(opened, 3, 500) == 0


def test_the_stand_in_would_show_a_missing_synchronise(cuda, monkeypatch, tmp_path):
    with closing(engine(tmp_path, 3)) as opened, monkeypatch.context() as patch:
        patch.setattr(cuda.Stream, "synchronize", lambda stream: None)
        assert wrong_of(opened, 3, 20) > 10


@pytest.mark.parametrize("first", [1, 2])
def test_two_engines_share_a_thread_and_close_in_either_order(first, tmp_path):
    engines = {gain: engine(tmp_path, gain) for gain in (1, 2)}
    assert [wrong_of(engines[gain], gain, 10) for gain in (1, 2, 1, 2)] == [0] * 4
    engines.pop(first).close()
    ((gain, other),) = engines.items()
    with closing(other):
        assert wrong_of(other, gain, 10) == 0


def test_it_closes_and_opens_again(tmp_path):
    for _ in range(4):
        with closing(engine(tmp_path, 5)) as opened:
            assert wrong_of(opened, 5, 5) == 0
        with pytest.raises(EngineError, match="closed"):
            wrong_of(opened, 5, 1)


def test_a_second_thread_opens_and_closes_its_own_while_the_first_runs(tmp_path):
    def visit():
        with closing(engine(tmp_path, 7)) as own:
            return wrong_of(own, 7, 10)

    with closing(engine(tmp_path, 2)) as opened, ThreadPoolExecutor(1) as other:
        visits = [other.submit(visit) for _ in range(8)]
        while not visits[-1].done():
            assert wrong_of(opened, 2, 10) == 0
        assert [done.result() for done in visits] + [wrong_of(opened, 2, 10)] == [0] * 9


def test_an_engine_that_fails_to_open_leaves_the_other_running(monkeypatch, tmp_path):
    with closing(engine(tmp_path, 2)) as opened:
        with monkeypatch.context() as patch, pytest.raises(EngineError, match="refused the buffer"):
            patch.setattr(slow_gpu._Plan, "set_tensor_address", lambda plan, name, memory: name != "cam")
            engine(tmp_path, 3)
        assert wrong_of(opened, 2, 10) == 0


def test_the_process_ends_cleanly(tmp_path):
    done = subprocess.run([sys.executable, "-c", ON_A_THREAD, tmp_path], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout, done.stderr) == (0, "0\n0\n", "")
