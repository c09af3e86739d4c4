"""The simulator's kernel as WebAssembly: numba's own LLVM code, given another target.

`python -m website.webassembly FILE` writes it. warwidget/simulator/kernel.js runs it.
"""

import os
import re
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+bulk-memory,+sign-ext,+mutable-globals"


def kernel_file() -> Path:
    """Compiled now, unless it was from this very source."""
    from warwidget.simulator.cache import stamp

    made_of = (stamp() + version("numba")).encode() + Path(__file__).read_bytes()
    file = HERE / "__pycache__" / f"kernel-{sha256(made_of).hexdigest()[:16]}.wasm"
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=file.parent) as work:
            # numba reads these as it starts. It must compile anew, and leave the optimising to us.
            settings = {"NUMBA_CACHE_DIR": work, "NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic"}
            settings |= {"NUMBA_LOOP_VECTORIZE": "0", "NUMBA_SLP_VECTORIZE": "0"}
            made = Path(work) / file.name
            command = [
                sys.executable,
                "-Wignore:Cannot cache",
                "-m",
                "website.webassembly",
                str(made),
            ]
            subprocess.run(command, cwd=HERE.parent, env=os.environ | settings, check=True)
            made.replace(file)
    return file


def _source() -> tuple[str, str]:
    """The kernel in LLVM's language, and the name of its entry."""
    from warwidget.simulator import batches
    from warwidget.simulator.kernel import play_games

    batches.load()
    [(signature, compiled)] = play_games.overloads.items()
    return play_games.inspect_llvm(signature), compiled.fndesc.mangled_name


def _compiled(source: str, entry: str) -> bytes:
    from llvmlite import binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="static", codemodel="default"
    )
    source = re.sub(r"(?m)^target (triple|datalayout) .*|, !llvm\.loop !\d+", "", source)
    # No address wraps round. Told so, LLVM sees that rows lie apart, and folds their offsets in.
    source = re.sub(r"= getelementptr (?!inbounds)", "= getelementptr inbounds ", source)
    exported = rf'(?m)^(define .*@"?{re.escape(entry)}"?\(.*\)(?: \w*unnamed_addr)?)(.*\{{)$'
    module = llvm.parse_assembly(re.sub(exported, r'\1 "wasm-export-name"="play_games"\2', source))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for function in module.functions:
        if not function.is_declaration and function.name != entry:
            function.linkage = "internal"
            # A browser compiles one huge function badly.
            ours = function.name.startswith("_ZN9warwidget")
            if ours and b"alwaysinline" not in b" ".join(function.attributes):
                function.add_function_attribute("noinline")
    for variable in module.global_variables:
        if not variable.is_declaration:
            variable.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(_compiled(*_source()))
