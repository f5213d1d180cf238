# Opens Hawser in DuckStation, on Windows; play.cmd runs this. It follows play.sh step by step.
#
#   play.ps1 [GAME]    GAME is hawser.cue unless it is named, and has bootrom.bin beside it
#   play.ps1 -Mouse    the same, with a mouse in the second socket and the keys under the left hand
#   play.ps1 -Find     prints where DuckStation is, or fails
#
# A DuckStation that has never been set up gets duckstation.ini, and one with no BIOS gets ours.
# -Mouse adds a profile for this game alone, until a run without it. Nothing else is changed.
param([string]$Game, [switch]$Find, [switch]$Mouse)
$ErrorActionPreference = 'Stop'

$local = [Environment]::GetFolderPath('LocalApplicationData', 'DoNotVerify')

function Stop-Launch($message) {
    [Console]::Error.WriteLine($message)
    exit 1
}

function Find-Program {
    if ($env:HAWSER_DUCKSTATION) { return $env:HAWSER_DUCKSTATION }
    $downloads = [IO.Path]::Combine($HOME, 'Downloads')
    $folders = @($env:PATH.Split([IO.Path]::PathSeparator))
    $folders += [IO.Path]::Combine($local, 'Programs', 'DuckStation'), $PSScriptRoot
    # Its zip is unpacked into a folder that is named after it.
    foreach ($parent in $PSScriptRoot, $downloads) {
        if ([IO.Directory]::Exists($parent)) { $folders += [IO.Directory]::GetDirectories($parent, 'duckstation*') }
    }
    foreach ($folder in $folders | Where-Object { [IO.Directory]::Exists($_) }) {
        $found = Get-ChildItem -LiteralPath $folder -Filter 'duckstation-qt*.exe' -File -ErrorAction Ignore
        if ($found) { return @($found)[0].FullName }
    }
}

# The folder where DuckStation keeps its settings, by its own rules.
function Get-DataFolder {
    $beside = [IO.Path]::GetDirectoryName($program)
    foreach ($mark in 'portable.txt', 'settings.ini') {
        if ([IO.File]::Exists([IO.Path]::Combine($beside, $mark))) { return $beside }
    }
    $old = [IO.Path]::Combine([Environment]::GetFolderPath('MyDocuments', 'DoNotVerify'), 'DuckStation')
    if ([IO.Directory]::Exists($old)) { return $old }
    [IO.Path]::Combine($local, 'DuckStation')
}

# The first value of a key in the settings. The keys asked for are each in one section.
function Get-Setting($key) {
    $line = [regex]::Match([IO.File]::ReadAllText($settings), "(?m)^[ \t]*$key[ \t]*=(.*)")
    $line.Groups[1].Value.Trim() -replace '^"(.*)"$', '$1'
}

function Test-SetUp {
    $incomplete = Get-Setting SetupWizardIncomplete
    # Settings from before the wizard have only a version.
    if ($incomplete) { $incomplete -ne 'true' } else { [bool](Get-Setting SettingsVersion) }
}

function Add-Settings {
    $ours = [IO.File]::ReadAllText($template)
    if (-not [IO.File]::Exists($settings) -or ([IO.FileInfo]$settings).Length -eq 0) {
        [IO.File]::WriteAllText($settings, $ours)
    } elseif (Test-SetUp) {
        return
    } else {
        $theirs = [IO.File]::ReadAllText($settings) -replace '(?m)^[ \t]*SetupWizardIncomplete[ \t]*=.*\n?'
        [IO.File]::WriteAllText("$settings.new", $theirs + "`n" + $ours.Substring(0, $ours.IndexOf('[Pad1]')))
        [IO.File]::Replace("$settings.new", $settings, [NullString]::Value)
    }
    "DuckStation was not set up, so its wizard and update check are now off in $settings."
    'Its keys: arrows move, K jumps, J attacks, L is the rope, I the wheel, Enter pauses, Backspace is the map.'
}

function Add-Bios {
    $named = Get-Setting SearchDirectory
    if (-not $named) { $named = 'bios' }
    $bios = [IO.Directory]::CreateDirectory([IO.Path]::Combine($data, $named))
    $ours = [IO.Path]::Combine($bios.FullName, 'hawser-bootrom.bin')
    if (-not [IO.File]::Exists($ours)) {
        # DuckStation takes any file with the size of a PlayStation's, a PS2's or a PS3's BIOS.
        if ($bios.GetFiles() | Where-Object { $_.Length -in 524288, 4194304, 4089584 }) { return }
        "DuckStation had no BIOS, so ours is now $ours. It starts no other game."
    }
    [IO.File]::WriteAllBytes($ours, [IO.File]::ReadAllBytes($rom))
}

# The folder that a setting names, or else the usual one.
function Get-Folder($key, $usual) {
    $named = Get-Setting $key
    [IO.Path]::Combine($data, $(if ($named) { $named } else { $usual }))
}

function Set-Mouse {
    $own = [IO.Path]::Combine((Get-Folder GameSettings gamesettings), 'HAWSEREXE.ini')
    $choice = "[ControllerPorts]`nInputProfileName = hawser-mouse`n"
    if ([IO.File]::Exists($own) -and [IO.File]::ReadAllText($own) -eq $choice) { [IO.File]::Delete($own) }
    if (-not $Mouse) { return }
    $profiles = [IO.Directory]::CreateDirectory((Get-Folder InputProfiles inputprofiles)).FullName
    [IO.File]::Copy($mouseProfile, [IO.Path]::Combine($profiles, 'hawser-mouse.ini'), $true)
    if ([IO.File]::Exists($own)) {
        'You have settings of your own for this game. In its Properties, choose the controller profile hawser-mouse.'
    } else {
        $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($own))
        [IO.File]::WriteAllText($own, $choice)
    }
    'The mouse aims, fires and ropes. W A S D move, Space jumps, E is the wheel, S with Q changes gun, Tab is the map.'
}

$program = Find-Program
if (-not $program) {
    Stop-Launch 'DuckStation was not found. Install it from https://www.duckstation.org, or set HAWSER_DUCKSTATION to its program.'
}
if ($Find) {
    $program
    exit
}
if (-not [IO.File]::Exists($program)) { Stop-Launch "HAWSER_DUCKSTATION is $program, which is not a program." }
$program = [IO.Path]::GetFullPath($program)

if (-not $Game) { $Game = [IO.Path]::Combine($PSScriptRoot, 'hawser.cue') }
$Game = [IO.Path]::GetFullPath($Game)
$rom = [IO.Path]::Combine([IO.Path]::GetDirectoryName($Game), 'bootrom.bin')
$template = [IO.Path]::Combine($PSScriptRoot, 'duckstation.ini')
$mouseProfile = [IO.Path]::Combine($PSScriptRoot, 'mouse.ini')
foreach ($file in $Game, $rom, $template, $mouseProfile) {
    if (-not [IO.File]::Exists($file)) { Stop-Launch "$file is missing. Unpack the whole zip, and keep its files together." }
}

$data = [IO.Directory]::CreateDirectory((Get-DataFolder)).FullName
$settings = [IO.Path]::Combine($data, 'settings.ini')
Add-Settings
Add-Bios
Set-Mouse

'Opening DuckStation. Its keys are under Settings, Controllers.'
$start = [Diagnostics.ProcessStartInfo]::new($program, "-batch -- `"$Game`"")
$start.UseShellExecute = $false
$running = [Diagnostics.Process]::Start($start)
$running.WaitForExit()
exit $running.ExitCode
