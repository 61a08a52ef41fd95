@echo off
rem Plays the game.
setlocal
if exist "%~dp0java\" set "JAVA_HOME=%~dp0java"
for /d %%g in ("%~dp0game\*") do set "GAME=%%g"
"%~dp0engine\bin\fermata.bat" play "%GAME%" %*
