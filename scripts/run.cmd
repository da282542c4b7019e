@echo off
rem Runs `unpuzzle ARGS...` from this clone, setting it up first if need be.
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 2
"%~dp0..\.venv\Scripts\python.exe" -m unpuzzle %*
