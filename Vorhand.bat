@echo off
rem Double-click on Windows: installs what is needed, serves, and opens the browser.
title Vorhand
cd /d "%~dp0"
set "LAUNCHER=python"
where py >nul 2>nul && set "LAUNCHER=py -3"
%LAUNCHER% --version >nul 2>nul || (
    echo Bitte zuerst Python 3.11 oder neuer von python.org installieren.
    echo Please install Python 3.11 or later from python.org first.
    pause
    exit /b 1
)
%LAUNCHER% scripts\setup && .venv\Scripts\python.exe manage.py serve --browser %*
if errorlevel 1 pause
