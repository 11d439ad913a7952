// Run by bundle.py, in a folder that holds the sources as engine.zip and renderer.zip. Its result is a zip of bytecode,
// with a folder for each pack.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would show the line that threw, which is the whole of Pyodide.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: process.argv[2], env: { PYTHONHASHSEED: "0" } });
for (const name of ["engine.zip", "renderer.zip"]) pyodide.FS.writeFile(`/${name}`, readFileSync(name));

pyodide.runPython(`
import gc, importlib, importlib.util, marshal, sys, zipfile

gc.disable()
stdlib = next(path for path in sys.path if path.endswith(".zip"))
result = zipfile.ZipFile("/result.zip", "w")


def import_all(source, packages, more):
    """Returns the files of all the modules that are loaded by then."""
    sys.path.insert(0, source)
    # Some of its modules belong to packages that are already open.
    for name, module in list(sys.modules.items()):
        if name.startswith("fieldmanual") and hasattr(module, "__path__"):
            module.__path__.append(source + "/" + name.replace(".", "/"))
    paths = [path for path in zipfile.ZipFile(source).namelist() if path.startswith(packages)]
    for name in more + [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]:
        importlib.import_module(name)
    return {getattr(module, "__file__", None) for module in list(sys.modules.values())}


def compile_into(pack, source, files):
    with zipfile.ZipFile(source) as sources:
        for name in sorted(name for name in sources.namelist() if f"{source}/{name}" in files):
            # Pyodide's own modules read their docstrings.
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
            unchecked_header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            result.writestr(zipfile.ZipInfo(f"{pack}/{name}c"), unchecked_header + marshal.dumps(code))


# Modules that are imported late, by the package or by the standard library on its behalf.
late = ["urllib.parse", "difflib", "encodings.cp437", "encodings.ascii", "encodings.latin_1",
        "encodings.utf_16", "encodings.utf_16_le", "encodings.utf_16_be", "hashlib", "zipfile"]
engine = import_all("/engine.zip", "", late)

shortcuts = {
    # Nothing made during the start is garbage, so looking for some only wastes time. The worker turns it on again.
    "sitecustomize.py": "import gc; gc.disable()",
    # Every call to the engine is synchronous, so it needs no event loop. Pyodide only looks these names up.
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "asyncio.py": "get_event_loop = ensure_future = Future = None",
}
only_for_asyncio = ("asyncio/", "concurrent/", "logging/", "selectors.py", "socket.py", "subprocess.py")
unwanted = tuple(f"{stdlib}/{name}" for name in (*shortcuts, *only_for_asyncio))
compile_into("python_stdlib", stdlib, {file for file in engine if file and not file.startswith(unwanted)})
for name, source in shortcuts.items():
    result.writestr(zipfile.ZipInfo(f"python_stdlib/{name}"), source)
compile_into("fieldmanual", "/engine.zip", engine)

if zipfile.ZipFile("/renderer.zip").namelist():
    renderer = import_all("/renderer.zip", "fieldmanual/", ["encodings.unicode_escape", "jinja2.debug"]) - engine
    compile_into("renderer", "/renderer.zip", renderer)
    compile_into("renderer", stdlib, renderer)
result.close()
`);
writeFileSync("result", pyodide.FS.readFile("/result.zip"));
