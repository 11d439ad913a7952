// Run by pyodide_bundle.py in a folder that holds sources.zip; writes two zips of bytecode into out/, uncompressed.
// With press-sources.zip there too, it writes a third, of all that the press imports besides.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: process.argv[2], env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import importlib, importlib.util, marshal, sys, zipfile

stdlib = next(path for path in sys.path if path.endswith(".zip"))
sys.path.insert(0, "/sources.zip")
ours = zipfile.ZipFile("/sources.zip").namelist()
# Modules that are imported late, by the package or by the standard library on its behalf.
late = ["urllib.parse", "difflib", "encodings.cp437", "encodings.ascii", "encodings.latin_1",
        "encodings.utf_16", "encodings.utf_16_le", "encodings.utf_16_be", "hashlib", "zipfile"]
for name in late + [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in ours]:
    importlib.import_module(name)
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

def compile_all(source, wanted, target, mode="w"):
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, mode) as out:
        for name in sorted(filter(wanted, sources.namelist())):
            # Pyodide's own modules read their docstrings.
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
            unchecked_header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            out.writestr(zipfile.ZipInfo(name + "c"), unchecked_header + marshal.dumps(code))

shortcuts = {
    # Nothing made during the start is garbage, so looking for some only wastes time. The worker turns it on again.
    "sitecustomize.py": "import gc; gc.disable()",
    # Every call to the engine is synchronous, so it needs no event loop. Pyodide only looks these names up.
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "asyncio.py": "get_event_loop = ensure_future = Future = None",
}
only_for_asyncio = ("asyncio/", "concurrent/", "logging/", "selectors.py", "socket.py", "subprocess.py")
unwanted = (*shortcuts, *only_for_asyncio)
compile_all(stdlib, lambda name: f"{stdlib}/{name}" in loaded and not name.startswith(unwanted), "/python_stdlib.zip")
with zipfile.ZipFile("/python_stdlib.zip", "a") as out:
    for name, source in shortcuts.items():
        out.writestr(zipfile.ZipInfo(name), source)
compile_all("/sources.zip", lambda name: True, "/fieldmanual.zip")
`);
const made = ["python_stdlib.zip", "fieldmanual.zip"];
if (existsSync("press-sources.zip")) {
  pyodide.FS.writeFile("/press-sources.zip", readFileSync("press-sources.zip"));
  pyodide.runPython(`
sys.path.append("/press-sources.zip")
sys.modules["fieldmanual"].__path__.append("/press-sources.zip/fieldmanual")
for name in ["fieldmanual.site.renderer", "encodings.unicode_escape", "jinja2.debug"]:
    importlib.import_module(name)
needed = {getattr(module, "__file__", None) for module in list(sys.modules.values())} - loaded
compile_all("/press-sources.zip", lambda name: f"/press-sources.zip/{name}" in needed, "/press.zip")
compile_all(stdlib, lambda name: f"{stdlib}/{name}" in needed, "/press.zip", "a")
`);
  made.push("press.zip");
}
for (const name of made) {
  writeFileSync(join("out", name), pyodide.FS.readFile(`/${name}`));
}
