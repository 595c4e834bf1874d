@echo off
rem Runs twinlux from the folder above this script, on its own Java, or else JAVA_HOME's, or else the PATH's.
setlocal
set "ROOT=%~dp0.."
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%ROOT%\runtime\bin\java.exe" set "JAVA=%ROOT%\runtime\bin\java.exe"

"%JAVA%" --version 2>nul | findstr /r /c:"^[a-z]* 2[5-9]" /c:"^[a-z]* [3-9][0-9]" >nul
if errorlevel 1 (
    echo twinlux needs Java 25 and found none. Install Temurin 25 from https://adoptium.net, or set JAVA_HOME. 1>&2
    exit /b 3
)

"%JAVA%" "@%ROOT%\jvm.options" %TWINLUX_JAVA_OPTIONS% -cp "%ROOT%\lib\*" org.twinlux.experiments.cli.Main %*
exit /b %errorlevel%
