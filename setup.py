"""Compiles every module that has a .pxd, and builds the page. The rest is in pyproject.toml."""

import gc
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

PACKAGE = Path("src/homegame")
# Cython's own support code, which every module would otherwise have a copy of.
SUPPORT = "homegame._cython"
# Windows allows 61 processes in a pool.
CORES = min(os.cpu_count() or 1, 32)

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
    "autotestdict": False,
}
FLAGS = ["-O3", "-g0", "-fno-plt", "-Werror=incompatible-pointer-types"]

# Flags for the compiler and the linker, which come last. The scripts that check the core set them.
CHECKS = os.environ.get("HOMEGAME_CHECKS", "").split()
# Builds only the modules that match these patterns, with every index checked.
CHECKED = os.environ.get("HOMEGAME_CHECKED", "").split()
# The Makefile builds the core and the page itself, while pip installs the libraries.
BUILT_BY_MAKE = "HOMEGAME_BUILT_BY_MAKE" in os.environ


def extension(source: Path) -> Extension:
    name = ".".join(source.with_suffix("").parts[1:])
    return Extension(name, [source.as_posix()])


def float_flags(module: str) -> list[str]:
    if module.startswith("homegame.solver."):
        # Its numbers are all finite, which lets a maximum be one instruction.
        return ["-ffinite-math-only", "-fno-signed-zeros", "-fno-trapping-math"]
    if module.startswith("homegame.bots.holdem."):
        return []  # it solves too, from NumPy's products, which already depend on the processor
    # ARM would round a * b + c once and x86-64 twice, and a seed would give each its own result.
    return ["-ffp-contract=off"]


def check_for_compiler() -> None:
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    if os.name != "nt" and not shutil.which(compiler):
        sys.exit(f"homegame: building needs a C compiler, and {compiler} is not installed")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        sys.exit(
            "homegame: building needs Python's headers; on Debian and Ubuntu, install python3-dev"
        )


class BuildCore(build_ext):
    def run(self) -> None:
        check_for_compiler()
        self.translate()
        self.parallel = self.parallel or CORES
        super().run()
        if self.inplace:
            self.remove_leftovers()

    def translate(self) -> None:
        """Writes the C. This is a step of the build, so that an sdist does not wait for it."""
        # Cython keeps nearly all that it makes, so looking for garbage often is wasted.
        gc.set_threshold(200_000, 50, 100)
        translated = cythonize(
            self.extensions,
            compiler_directives=DIRECTIVES | ({"boundscheck": True} if CHECKED else {}),
            shared_utility_qualified_name=SUPPORT,
            include_path=["src"],
            build_dir="build/checked/c" if CHECKED else "build/c",
            nthreads=CORES,
            force=self.force,
            quiet=not self.verbose,
        )
        sources = {module.name: module.sources for module in translated}
        for module in self.extensions:
            module.sources = sources[module.name]

    def build_extension(self, module: Extension) -> None:
        if self.compiler.compiler_type != "msvc":
            module.extra_compile_args = FLAGS + float_flags(module.name) + CHECKS
            module.extra_link_args = CHECKS
        super().build_extension(module)

    def remove_leftovers(self) -> None:
        """A module that is no longer compiled would stay hidden behind its last build."""
        built = {Path(self.get_ext_fullpath(module.name)).resolve() for module in self.extensions}
        for path in PACKAGE.rglob("*" + sysconfig.get_config_var("EXT_SUFFIX")):
            if path.resolve() not in built:
                path.unlink()


class BuildWithPage(build_py):
    def run(self) -> None:
        if subprocess.run([sys.executable, "page/build.py"]).returncode:
            sys.exit(1)
        super().run()


# On macOS and Windows, and from Python 3.14 on, each of Cython's workers imports this file.
if __name__ == "__main__":
    headers = sorted(header for at in CHECKED or ["**/*.pxd"] for header in PACKAGE.glob(at))
    sources = filter(Path.exists, (header.with_suffix(".py") for header in headers))
    if BUILT_BY_MAKE:
        setup()
    else:
        setup(
            cmdclass={"build_ext": BuildCore, "build_py": BuildWithPage},
            ext_modules=[Extension(SUPPORT, []), *map(extension, sources)],
        )
