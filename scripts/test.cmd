@echo off
rem Runs the solvers' tests, setting up first if need be. Arguments go to pytest.
setlocal
call "%~dp0setup.cmd" dev
if errorlevel 1 exit /b 2
cd /d "%~dp0.."
echo *** SKIPPED: the tests of the site, and of Unix's terminals, files and signals. *** 1>&2
.venv\Scripts\python.exe -m pytest --numprocesses auto tests\puzzles %*
