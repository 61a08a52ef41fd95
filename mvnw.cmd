@echo off
rem Runs Maven: the one on the PATH if it is 3.8 or newer, else the one pinned in .mvn\wrapper, fetched once.
rem MVNW_URL names a mirror or a local file (file:///...) to fetch instead; the digest is checked all the same.
setlocal
call mvn --batch-mode --version 2>nul | findstr /r /c:"Maven 3\.[89]\." /c:"Maven 3\.[1-9][0-9]\." /c:"Maven [4-9]\." >nul
if errorlevel 1 goto pinned
rem Without quotes: a script that is found on the PATH by a quoted name takes the current folder for its own.
call mvn %*
exit /b %ERRORLEVEL%

:pinned
for /f "usebackq eol=# tokens=1,* delims==" %%a in ("%~dp0.mvn\wrapper\maven-wrapper.properties") do set "%%a=%%b"
for %%f in ("%distributionUrl:/=\%") do set "NAME=%%~nxf"
set "NAME=%NAME:-bin.tar.gz=%"
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
if not defined MVNW_URL set "MVNW_URL=%distributionUrl%"
set "MVN=%MAVEN_USER_HOME%\wrapper\%NAME%\bin\mvn.cmd"
if exist "%MVN%" goto run

set "SCRATCH=%MAVEN_USER_HOME%\wrapper\%NAME%.%RANDOM%"
mkdir "%SCRATCH%"
echo mvnw: fetching %MVNW_URL% 1>&2
set "PROBLEM=could not fetch %MVNW_URL%"
curl -fsSL -o "%SCRATCH%\maven.tar.gz" "%MVNW_URL%" || goto fail
set "PROBLEM=%MVNW_URL% does not have the pinned SHA-512 digest"
certutil -hashfile "%SCRATCH%\maven.tar.gz" SHA512 | findstr /i /c:"%distributionSha512Sum%" >nul || goto fail
set "PROBLEM=could not unpack Maven"
tar -xzf "%SCRATCH%\maven.tar.gz" -C "%SCRATCH%" || goto fail
move "%SCRATCH%\%NAME%" "%MAVEN_USER_HOME%\wrapper\%NAME%" >nul || goto fail
rmdir /s /q "%SCRATCH%"

:run
call "%MVN%" %*
exit /b %ERRORLEVEL%

:fail
echo mvnw: %PROBLEM% 1>&2
rmdir /s /q "%SCRATCH%"
exit /b 1
