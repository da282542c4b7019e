@echo off
rem Runs the solvers' tests, setting up first if need be. Arguments go to pytest.
setlocal
call "%~dp0setup.cmd" dev
if errorlevel 1 exit /b 2
cd /d "%~dp0.."
echo *** SKIPPED: the tests of the site, and of Unix's terminals, files and signals. *** 1>&2
.venv\Scripts\python.exe -m pytest --numprocesses auto tests\test_anagram.py tests\test_anagram_twin.py ^
    tests\test_clue.py tests\test_codeword.py tests\test_cryptic.py tests\test_cryptic_twin.py ^
    tests\test_decrypt_twin.py tests\test_letter_puzzles.py tests\test_logic_engine.py ^
    tests\test_logic_english.py tests\test_match.py tests\test_variables.py %*
