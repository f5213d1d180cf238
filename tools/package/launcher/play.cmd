@rem Opens Hawser in DuckStation. Windows will not run play.ps1 on a double click.
@powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0play.ps1" %* || pause
