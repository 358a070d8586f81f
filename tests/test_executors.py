import os
import signal

from homegame.executors import process_pool


def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_its_parent():
    with process_pool(1) as pool:
        answer = pool.submit(os.getpid)
        (worker,) = pool._processes
        os.kill(worker, signal.SIGINT)
        assert answer.result() == worker
