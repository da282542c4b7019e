@echo off
rem Makes .venv and compiles the kernels, if they are missing or out of date.
for %%P in ("py -3" "python") do (
    %%~P -c "import tomllib" >nul 2>nul && (
        %%~P "%~dp0environment.py" %1
        exit /b
    )
)
echo unpuzzle: Python 3.11 or later was not found. Install it from python.org. 1>&2
exit /b 2
