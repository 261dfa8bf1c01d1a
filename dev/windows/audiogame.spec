# PyInstaller's recipe: two executables that share one folder. build.py runs it.

from pathlib import Path

from dev.windows import contents, licensing
from dev.windows.launcher import CONSOLE

found = Analysis(
    [str(contents.ROOT / "dev" / "windows" / "launcher.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    datas=[*contents.data(), *contents.tracker_file(Path(workpath))],
    excludes=contents.LEFT_OUT,
    module_collection_mode=contents.AS_SOURCE,
)
libraries = [entry for entry in found.binaries if contents.is_needed(entry[0])]
code = PYZ(found.pure)
executables = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, upx=False)
    for name, console in (("audiogame", False), (Path(CONSOLE).stem, True))
]
folder = COLLECT(*executables, libraries, found.datas, name="audiogame", upx=False)
# The executables' own tables hold PyInstaller's loader.
shipped = (*found.pure, *libraries, *found.datas, *executables[0].toc)
licensing.gather([source for _name, source, _kind in shipped], Path(folder.name))
