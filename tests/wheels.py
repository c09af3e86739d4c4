"""Whether warwidget installs from wheels on each platform: `python -m tests.wheels [PYTHON]`.

pip resolves for each, and installs nothing. It needs the network, so pytest does not run this.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
REQUIREMENTS = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["friends"]


def linux(machine):
    """pip does not widen a glibc's tag to the older ones, as it does a macOS version's."""
    versions = ["2014", *(f"_2_{minor}" for minor in range(17, 29))]
    return "linux", "Linux", machine, [f"manylinux{version}_{machine}" for version in versions]


PLATFORMS = {
    "Linux, x86-64": linux("x86_64"),
    "Linux, ARM64": linux("aarch64"),
    "Windows, x86-64": ("win32", "Windows", "AMD64", ["win_amd64"]),
    "macOS 13, Intel": ("darwin", "Darwin", "x86_64", ["macosx_13_0_x86_64"]),
    "macOS 13, Apple silicon": ("darwin", "Darwin", "arm64", ["macosx_13_0_arm64"]),
}
# --platform chooses the wheels, but pip would still evaluate markers for this machine.
PIP_WITH_MARKERS = """
import json, sys
from pip._vendor.packaging import markers
there = markers.default_environment() | json.loads(sys.argv.pop(1))
markers.default_environment = lambda: dict(there)
from pip._internal.cli.main import main
sys.exit(main())
"""


def resolve(python, sys_platform, system, machine, tags):
    """The version of each package that pip would install, or None if it finds no way."""
    markers = {
        "sys_platform": sys_platform,
        "platform_system": system,
        "platform_machine": machine,
        "os_name": "nt" if system == "Windows" else "posix",
        "python_version": python,
        "python_full_version": f"{python}.1",
    }
    with tempfile.TemporaryDirectory() as target:
        pip = subprocess.run(
            [
                *(sys.executable, "-c", PIP_WITH_MARKERS, json.dumps(markers), "install"),
                *("--dry-run", "--quiet", "--report=-", "--only-binary=:all:"),
                *(f"--target={target}", f"--python-version={python}.1"),
                *(f"--platform={tag}" for tag in tags),
                *REQUIREMENTS,
            ],
            stdout=subprocess.PIPE,
        )
    if pip.returncode:
        return None
    packages = [item["metadata"] for item in json.loads(pip.stdout)["install"]]
    return {package["name"]: package["version"] for package in packages}


def main(python="3.11"):
    found = []
    for name, platform in PLATFORMS.items():
        found.append(versions := resolve(python, *platform))
        if versions is None:
            print(f"{name}: no wheels", flush=True)
            continue
        unlike = [" ".join(pair) for pair in sorted(versions.items() - (found[0] or {}).items())]
        besides = f", of which these differ: {', '.join(unlike)}" if found[1:] and unlike else ""
        print(f"{name}: {len(versions)} wheels{besides}", flush=True)
    sys.exit(None in found)


if __name__ == "__main__":
    main(*sys.argv[1:])
