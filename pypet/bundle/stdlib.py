"""Which parts of Python's standard library the browser goes without."""

import ast

from pypet.bundle.archives import Files
from pypet.bundle.errors import BuildError

# Nothing that Pyodide, PyScript, micropip or PyPet runs imports these.
_LEFT_OUT = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity argparse asyncio.__main__
    asyncio.proactor_events asyncio.tools asyncio.windows_events asyncio.windows_utils bdb cProfile
    cmd compileall concurrent.futures.interpreter concurrent.futures.process concurrent.interpreters
    configparser ctypes doctest email._header_value_parser email.contentmanager email.headerregistry
    email.mime email.policy filecmp fileinput ftplib getopt getpass http.client http.cookiejar
    http.cookies http.server imaplib json.tool logging.config logging.handlers mailbox modulefinder
    multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty py_compile
    pyclbr pydoc pyodide.console rlcompleter runpy sched shelve smtplib socketserver sqlite3
    symtable sysconfig.__main__ tabnanny this timeit tomllib trace tty unittest urllib.request
    urllib.robotparser wave wsgiref xml xmlrpc zipapp zoneinfo
"""
_CODECS = """
    __init__ aliases ascii charmap cp1252 cp437 idna latin_1 punycode raw_unicode_escape
    unicode_escape utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le utf_8 utf_8_sig
"""
LEFT_OUT = frozenset(_LEFT_OUT.split())
CODECS = frozenset(_CODECS.split())


def is_left_out(module: str) -> bool:
    parts = module.split(".")
    if parts[0] == "encodings" and len(parts) > 1:
        return parts[1] not in CODECS
    return any(".".join(parts[:end]) in LEFT_OUT for end in range(1, len(parts) + 1))


def trim(library: Files) -> Files:
    return {
        name: content
        for name, content in library.items()
        if not is_left_out(name.removesuffix(".py").replace("/", "."))
    }


def check_imports(sources: Files) -> None:
    """Stops the build if the browser's code imports something that was trimmed away."""
    for name, source in sources.items():
        if not name.endswith(".py"):
            continue
        try:
            tree = ast.parse(source, name)
        except SyntaxError as error:
            raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from error
        for module in filter(is_left_out, _imported(tree)):
            raise BuildError(
                f"{name} imports {module}, which the browser's standard library leaves out; "
                "see pypet/bundle/stdlib.py"
            )


def _imported(tree: ast.AST) -> list[str]:
    modules: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            modules += [f"{node.module}.{alias.name}" for alias in node.names]
    return modules
