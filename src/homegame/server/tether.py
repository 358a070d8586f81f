"""`python tether.py PROGRAM ARGUMENT...` runs a program until standard input closes.

The system closes a process's pipes however it ends, so the program cannot outlive whoever holds the
other end, even after `kill -9`.
"""

import os
import signal
import subprocess
import sys
import threading

SECONDS_TO_STOP = 3


def main() -> None:
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def stop() -> None:
        program.terminate()
        last_resort = threading.Timer(SECONDS_TO_STOP, program.kill)
        last_resort.daemon = True
        last_resort.start()

    def watch() -> None:
        try:
            os.read(sys.stdin.fileno(), 1)
        finally:
            stop()

    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: stop())
    threading.Thread(target=watch, daemon=True).start()
    program.wait()


if __name__ == "__main__":
    main()
