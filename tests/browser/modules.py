"""One of the page's modules by itself, for the few whose edges no screen can reach."""

import subprocess
from pathlib import Path

PAGE = Path(__file__).parents[2] / "page"


def load(page, path):
    """Its exports become the page's `module`."""
    command = [PAGE / "node_modules/.bin/esbuild", "--bundle", "--global-name=module"]
    bundled = subprocess.run([*command, PAGE / "src" / path], capture_output=True, check=True)
    page.add_script_tag(content=bundled.stdout.decode())
