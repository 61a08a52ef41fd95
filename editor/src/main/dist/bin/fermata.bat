@echo off
rem Starts Fermata from wherever this folder is.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem The shell launcher beside this one gives the reasons.
set "TUNING="
for %%C in (run replay) do if "%~1"=="%%C" set "TUNING=-XX:-UseG1GC -XX:+UseSerialGC -Xms256m"
for %%C in (check export import new render) do if "%~1"=="%%C" set "TUNING=-XX:-UseG1GC -XX:+UseSerialGC -Xms256m -XX:TieredStopAtLevel=1"
"%JAVA%" "-XX:VMOptionsFile=%~dp0..\jvm.options" "-Dfermata.home=%~dp0.." "-Dfermata.samples=%~dp0..\scenes" ^
  %TUNING% %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.fermata.editor.app.Main %*
exit /b %ERRORLEVEL%
