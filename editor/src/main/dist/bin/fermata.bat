@echo off
rem Starts Fermata from wherever this folder is.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "IMAGE=false"
if exist "%~dp0..\java\bin\java.exe" set "IMAGE=true"
if "%IMAGE%"=="true" set "JAVA=%~dp0..\java\bin\java"
rem The shell launcher beside this one gives the reasons.
set GIVEN=. %JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%
set "GIVEN=%GIVEN:"=%"
set "REST=%GIVEN:+UseSerialGC=%"
set "REST=%REST:+UseParallelGC=%"
set "REST=%REST:+UseG1GC=%"
set "REST=%REST:+UseZGC=%"
set "REST=%REST:+UseShenandoahGC=%"
set "REST=%REST:+UseEpsilonGC=%"
set "HEADLESS="
if "%REST%"=="%GIVEN%" set "HEADLESS=-XX:+UseSerialGC"
if "%GIVEN:-Xmx=%"=="%GIVEN:MaxHeapSize=%" set "HEADLESS=%HEADLESS% -Xms256m"
set "TUNING="
for %%C in (run replay) do if "%~1"=="%%C" set "TUNING=%HEADLESS% -XX:PretenureSizeThreshold=64k"
for %%C in (check explore export import new pack render) do if "%~1"=="%%C" set "TUNING=%HEADLESS% -XX:TieredStopAtLevel=1"
rem The console shows UTF-8 while Fermata runs. chcp would use up piped input, so it is given none.
set "PAGE="
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul 2^>nul') do set "PAGE=%%P"
if defined PAGE chcp 65001 <nul >nul
"%JAVA%" "-XX:VMOptionsFile=%~dp0..\jvm.options" "-Dfermata.home=%~dp0.." "-Dfermata.samples=%~dp0..\scenes" ^
  -Dfermata.image=%IMAGE% %TUNING% %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.fermata.editor.app.Main %*
set "STATUS=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% <nul >nul
if defined FERMATA_PAUSE_ON_ERROR if not "%STATUS%"=="0" pause
exit /b %STATUS%
