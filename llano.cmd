@echo off
rem Builds cli\target\llano.jar when it is missing or older than its sources, then runs it.
setlocal DisableDelayedExpansion
set "LLANO_ROOT=%~dp0"
set "jar=%LLANO_ROOT%cli\target\llano.jar"
set "llano_path=%jar%"
set "torch=%LLANO_ROOT%cli\target\torch"
set "torch_option="
set "first=%~1"
if "%first%"=="--verbose" set "first=%~2"
if not "%first%"=="train" if not "%first%"=="reproduce" goto check

rem libtorch's natives are fetched on first use. LLANO_TORCH=gpu chooses the CUDA build.
if "%LLANO_TORCH%"=="gpu" set "torch=%torch%-gpu"
if "%LLANO_TORCH%"=="gpu" set "torch_option=-DtorchGpu"
set "llano_path=%jar%;%torch%\*"
rem The copy of the POM says which natives the folder holds.
fc /b "%LLANO_ROOT%training\pom.xml" "%torch%\complete" >nul 2>nul && goto check
if exist "%torch%" rmdir /s /q "%torch%"
call :build "-DcopyTorch=%torch%" %torch_option% || exit /b 1
copy /b /y "%LLANO_ROOT%training\pom.xml" "%torch%\complete" >nul

:check
if not exist "%jar%" goto stale
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:LLANO_ROOT; $built = (Get-Item cli\target\llano.jar).LastWriteTimeUtc; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Where-Object { $_.Parent.Parent.Name -notin 'examples', 'benchmarks' } | Get-ChildItem -Recurse); exit [int][bool]($sources | Where-Object LastWriteTimeUtc -gt $built)" <nul
if not errorlevel 1 goto run
:stale
call :build -DskipTorch || exit /b 1

:run
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED %LLANO_OPTS% -cp "%llano_path%" dev.llano.cli.Main %*
exit /b %errorlevel%

:build
where /q mvn || (echo llano: Maven is needed to build the command 1>&2 & exit /b 1)
echo Building llano.jar... 1>&2
rem A jar that was built with -Pgpu is built so again.
set "profile="
if exist "%jar%" findstr /m /l onnxruntime_providers_cuda "%jar%" >nul 2>nul && set "profile=-Pgpu"
pushd "%LLANO_ROOT%"
call mvn -B -q -Dquick -DskipTests %profile% %* -pl cli -am package <nul 1>&2
set "status=%errorlevel%"
popd
if not "%status%"=="0" exit /b 1
powershell -NoProfile -NonInteractive -Command "(Get-Item -LiteralPath $env:jar).LastWriteTimeUtc = [DateTime]::UtcNow" <nul
exit /b 0
