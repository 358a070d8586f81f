"""Compiles every module that has a .pxd, and builds the page. The rest is in pyproject.toml."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_py import build_py

DIRECTIVES = {
    "language_level": 3,
    # Annotations are for mypy. The C types are in each module's .pxd.
    "annotation_typing": False,
    "infer_types": True,
    # Whatever comes from a caller is checked once, at the boundary.
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    # Plain built-in methods are the ones that the interpreter calls fastest.
    "binding": False,
    "embedsignature": True,
    "auto_pickle": False,
}
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-fno-plt", "-Werror=incompatible-pointer-types"]
# The solver's numbers are all finite, which lets a maximum be one instruction.
VECTOR_FLAGS = (
    [] if os.name == "nt" else ["-ffinite-math-only", "-fno-signed-zeros", "-fno-trapping-math"]
)
# What a hand runs through, which scripts/check-bounds builds again with every index checked.
CHECKED = "rules/*.pxd", "deck/rankings/*.pxd", "deck/frozen.pxd", "deck/evaluator.pxd"


class BuildWithPage(build_py):
    def run(self) -> None:
        if subprocess.run([sys.executable, "page/build.py"]).returncode:
            sys.exit(1)
        super().run()


compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
if os.name != "nt" and not shutil.which(compiler):
    sys.exit(f"homegame: building needs a C compiler, and {compiler} is not installed")
if not Path(sysconfig.get_path("include"), "Python.h").exists():
    sys.exit("homegame: building needs Python's headers; on Debian and Ubuntu, install python3-dev")

patterns, build_dir = ("**/*.pxd",), "build/c"
if checks := os.environ.get("HOMEGAME_CHECKS", "").split():
    patterns, build_dir = CHECKED, "build/checked/c"
    DIRECTIVES |= {"boundscheck": True, "embedsignature": False}
    FLAGS += checks

modules = sorted(pxd.with_suffix(".py") for at in patterns for pxd in Path("src/homegame").glob(at))
extensions = [
    Extension(
        ".".join(py.with_suffix("").parts[1:]),
        [py.as_posix()],
        extra_compile_args=FLAGS + VECTOR_FLAGS * (py.parent.name == "solver"),
        extra_link_args=checks,
    )
    for py in modules
    if py.exists()
]
setup(
    cmdclass={"build_py": BuildWithPage},
    ext_modules=cythonize(
        extensions, compiler_directives=DIRECTIVES, include_path=["src"], build_dir=build_dir
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
