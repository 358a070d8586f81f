"""The real `homegame serve`, in its own process on loopback."""

import re
import subprocess
import sys

# At the lowest priority, a job would get no time on a machine that other tests keep busy.
WITH_EAGER_JOBS = (
    "import homegame.cli, homegame.server.limits as limits;"
    "limits.JOB_NICENESS = 0; homegame.cli.main()"
)


class RoomProcess:
    def __init__(self, folder, *options, eager_jobs=False):
        self.program = ["-c", WITH_EAGER_JOBS] if eager_jobs else ["-m", "homegame"]
        self.data, self.log_file, self.options = folder / "data", folder / "room.log", options
        self.port = 0
        self.start()

    def start(self):
        """After a stop, the room comes back on the same port."""
        command = [sys.executable, *self.program, "serve", "--data", self.data]
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self.options],
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        found = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert found, self.log
        self.url, self.port = found[0], int(found[1])
        self._owners_link = ""

    def owners_link(self):
        """The room prints it once."""
        if not self._owners_link:
            line = next(line for line in self.process.stdout if "#owner=" in line)
            self._owners_link = re.search(r"http\S+#owner=\S+", line)[0]
        return self._owners_link

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def log(self):
        return self.log_file.read_text()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()
