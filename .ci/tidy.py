"""Runs clang-tidy on every source file of a build.

Nearly all of clang-tidy's time goes into Qt's headers, so the files of each folder are joined and checked as one.
Helpers that are local to a file therefore need names that are unique within its folder.
"""
import collections
import concurrent.futures
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys

root = pathlib.Path(__file__).resolve().parent.parent
build = pathlib.Path(sys.argv[1]).resolve()
only = sys.argv[2:]


def flags_of(entry):
    """The include paths and definitions; GCC's precompiled headers are of no use to clang."""
    command = re.sub(r"-isystem ", "-isystem", entry["command"])
    return tuple(flag for flag in shlex.split(command) if flag.startswith(("-I", "-isystem", "-D", "-std", "-fPIC")))


def sources_of(entry):
    """In a unity build, an entry stands for the files that it includes."""
    file = pathlib.Path(entry["file"])
    return map(pathlib.Path, re.findall(r'#include "(.+)"', file.read_text())) if file.parent.name == "Unity" else [file]


def check(number, flags, files):
    # The static analyser looks into included source files only under this name.
    unit = build / "tidy" / f"UnifiedSource{number}.cpp"
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#include "{file}"\n' for file in files))
    # dtl has a member that does not compile unless it is left unparsed, and libstdc++ 12 uses what it deprecates.
    lenient = ["-fdelayed-template-parsing"] if any(file.name == "Diff.cpp" for file in files) else []
    # Following every call into Qt's templates would take most of the time.
    shallow = ["-Xclang", "-analyzer-config", "-Xclang", "mode=shallow,max-nodes=10000"]
    command = ["clang-tidy-19", "--quiet", f"--config-file={root}/.clang-tidy", unit, "--", *flags, *shallow]
    command += [*lenient, "-w"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    print(run.stdout, end="", flush=True)
    return run.returncode == 0


units = collections.defaultdict(list)
for entry in json.loads((build / "compile_commands.json").read_text()):
    for file in sources_of(entry):
        if not file.is_relative_to(build) and (not only or any(file.is_relative_to(root / part) for part in only)):
            folder = file.relative_to(root).parent.parts[:2]
            units[folder, flags_of(entry)].append(file)

largest_first = sorted(units.items(), key=lambda unit: -sum(file.stat().st_size for file in unit[1]))
with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
    runs = [pool.submit(check, number, flags, files) for number, ((_, flags), files) in enumerate(largest_first)]
print(f"clang-tidy checked {sum(map(len, units.values()))} files")
sys.exit(0 if all(run.result() for run in runs) else 1)
