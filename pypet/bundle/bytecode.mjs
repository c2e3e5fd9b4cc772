// Runs Pyodide under Node to turn a zip of .py files into a zip of .pyc files.
// Usage: node bytecode.mjs PYODIDE_MJS SOURCES_ZIP COMPILED_ZIP OPTIMIZE

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideMjs, sourcesZip, compiledZip, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(pyodideMjs).href);
// A fixed hash seed keeps the output the same from run to run. Columns only underline source
// lines, which the browser does not have, so they are left out.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

pyodide.FS.writeFile("/sources.zip", readFileSync(sourcesZip));
const fault = pyodide.runPython(`
import importlib.util, marshal, zipfile

def compile_all(optimize):
    unchecked_hash = (1).to_bytes(4, "little")
    with zipfile.ZipFile("/sources.zip") as given, zipfile.ZipFile("/compiled.zip", "w") as made:
        for name in given.namelist():
            source = given.read(name)
            try:
                code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            except SyntaxError as error:
                return f"{name}, line {error.lineno}: {error.msg}"
            header = importlib.util.MAGIC_NUMBER + unchecked_hash + importlib.util.source_hash(source)
            made.writestr(name + "c", header + marshal.dumps(code))

compile_all(${Number(optimize)})
`);

if (fault) {
  console.error(fault);
  process.exitCode = 1;
} else {
  writeFileSync(compiledZip, pyodide.FS.readFile("/compiled.zip"));
}
