@echo off
rem Plays the game.
setlocal
if exist "%~dp0java\" set "JAVA_HOME=%~dp0java"
set "FERMATA=%~dp0engine\bin\fermata.bat"
set "GAMES=%~dp0game"
pushd "%GAMES%"
for /d %%g in (*) do set "GAME=%GAMES%\%%g"
popd
rem call expands its line a second time. Doing it only then keeps a caret or a percent sign in a path.
call "%%FERMATA%%" play "%%GAME%%" %*
set "STATUS=%ERRORLEVEL%"
rem After a double click the window would close before the error is read.
if not "%STATUS%"=="0" pause
exit /b %STATUS%
