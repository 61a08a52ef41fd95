@echo off
rem Starts Fermata from wherever this folder is.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" %JAVA_OPTS% "-Dfermata.samples=%~dp0..\scenes" -cp "%~dp0..\lib\*" dev.fermata.editor.app.Main %*
exit /b %ERRORLEVEL%
