@echo off
rem Plays the game.
setlocal
if exist "%~dp0java\" set "JAVA_HOME=%~dp0java"
set "FERMATA=%~dp0engine\bin\fermata.bat"
set "GAMES=%~dp0game"
pushd "%GAMES%"
for /d %%g in (*) do set "GAME=%GAMES%\%%g"
popd
rem After a double click the window would close before an error is read.
set "FERMATA_PAUSE_ON_ERROR=1"
"%FERMATA%" play "%GAME%" %*
