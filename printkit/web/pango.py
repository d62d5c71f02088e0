"""How to get Pango, which WeasyPrint needs and pip cannot install."""

_LINUX = (
    "on Debian or Ubuntu, run 'sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
    "libharfbuzz-subset0'; elsewhere, install your system's 'pango' package"
)
# macOS does not look for libraries in Homebrew's folder unless it is told to.
_MAC = (
    "with Homebrew, run 'brew install pango', then in each terminal that uses it run "
    "'export DYLD_FALLBACK_LIBRARY_PATH=\"$(brew --prefix)/lib\"'"
)
# WeasyPrint looks in this folder unless the variable names others.
_WINDOWS = (
    "install MSYS2 and run 'pacman -S mingw-w64-ucrt-x86_64-pango' in its UCRT64 shell. If that "
    r"does not put it in C:\msys64\ucrt64\bin, set the environment variable "
    "WEASYPRINT_DLL_DIRECTORIES to the folder where it does"
)
_STEPS = {"darwin": _MAC, "win32": _WINDOWS}


def pango_advice(platform: str) -> str:
    """`platform` is as `sys.platform` gives it."""
    steps = _STEPS.get(platform, _LINUX)
    return f"add '--engine printkit', which needs no Pango but uses no CSS. Or get Pango: {steps}"
