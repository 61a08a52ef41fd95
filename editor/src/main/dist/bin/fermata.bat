@echo off
rem Starts Fermata from wherever this folder is.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "-XX:VMOptionsFile=%~dp0..\jvm.options" "-Dfermata.home=%~dp0.." "-Dfermata.samples=%~dp0..\scenes" ^
  %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.fermata.editor.app.Main %*
exit /b %ERRORLEVEL%
