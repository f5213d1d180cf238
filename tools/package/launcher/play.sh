#!/bin/sh
# Opens Hawser in DuckStation, on Linux or macOS. play.ps1 does the same on Windows.
#
#   play.sh [GAME]    GAME is hawser.cue unless it is named, and has bootrom.bin beside it
#   play.sh --mouse   the same, with a mouse in the second socket and the keys under the left hand
#   play.sh --find    prints where DuckStation is, or fails
#
# A DuckStation that has never been set up gets duckstation.ini, and one with no BIOS gets ours.
# --mouse adds a profile for this game alone, until a run without it. Nothing else is changed.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
flatpak=org.duckstation.DuckStation

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

has_flatpak() {
    flatpak info $flatpak >/dev/null 2>&1
}

# Every place where DuckStation may be, one a line.
places() {
    for name in duckstation-qt duckstation DuckStation-x64.AppImage DuckStation-arm64.AppImage; do
        command -v "$name" || true
    done
    # The AppImage records where it is in the menu entry that it offers to make.
    entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/$flatpak.desktop
    [ ! -f "$entry" ] || sed -n 's/^Exec="\(.*\)".*/\1/p' "$entry"
    # A Flatpak that has been used comes before a download that may never have been.
    [ ! -f "$HOME/.var/app/$flatpak/config/duckstation/settings.ini" ] || ! has_flatpak || return 0
    for folder in "$here" /Applications "$HOME/Applications" "$HOME/Downloads"; do
        printf '%s\n' "$folder"/DuckStation*.AppImage "$folder/DuckStation.app/Contents/MacOS/DuckStation"
    done
}

# Prints DuckStation's program, or the name of its Flatpak.
find_program() {
    if [ -n "${HAWSER_DUCKSTATION:-}" ]; then
        command -v "$HAWSER_DUCKSTATION" || printf '%s\n' "$HAWSER_DUCKSTATION"
        return
    fi
    places | {
        while IFS= read -r place; do
            [ ! -f "$place" ] || { printf '%s\n' "$place" && exit; }
        done
        ! has_flatpak || echo $flatpak
    }
}

# Prints the folder where DuckStation keeps its settings, by its own rules.
data_folder() {
    if [ "$program" = $flatpak ]; then
        printf '%s\n' "$HOME/.var/app/$flatpak/config/duckstation"
        return
    fi
    beside=$(dirname -- "$(readlink -f -- "$program")")
    if [ -f "$beside/portable.txt" ] || [ -f "$beside/settings.ini" ]; then
        printf '%s\n' "$beside"
    elif [ "$(uname)" = Darwin ]; then
        printf '%s\n' "$HOME/Library/Application Support/DuckStation"
    else
        case ${XDG_CONFIG_HOME:-} in
        /*) printf '%s\n' "$XDG_CONFIG_HOME/duckstation" ;;
        *) printf '%s\n' "$HOME/.local/share/duckstation" ;;
        esac
    fi
}

# Prints the first value of a key in the settings. The keys asked for are each in one section.
setting() {
    sed -n "s/^[[:space:]]*$1[[:space:]]*=[[:space:]]*//p" "$settings" |
        sed -n '1 { s/[[:space:]]*$//; s/^"\(.*\)"$/\1/; p; }'
}

is_set_up() {
    case $(setting SetupWizardIncomplete) in
    true) false ;;
    # Settings from before the wizard have only this.
    '') [ -n "$(setting SettingsVersion)" ] ;;
    esac
}

supply_settings() {
    if [ ! -s "$settings" ]; then
        cat "$here/duckstation.ini" >"$settings"
    elif is_set_up; then
        return
    else
        {
            sed '/^[[:space:]]*SetupWizardIncomplete[[:space:]]*=/d' "$settings"
            echo
            sed '/^\[Pad1\]/,$d' "$here/duckstation.ini"
        } >"$settings.new"
        mv "$settings.new" "$settings"
    fi
    printf '%s\n' "DuckStation was not set up, so its wizard and update check are now off in $settings." \
        "Its keys: arrows move, K jumps, J attacks, L is the rope, I the wheel, Enter pauses, Backspace is the map."
}

supply_bios() {
    bios=$(folder_for SearchDirectory bios)
    mkdir -p "$bios"
    ours=$bios/hawser-bootrom.bin
    if [ ! -f "$ours" ]; then
        # DuckStation takes any file with the size of a PlayStation's, a PS2's or a PS3's BIOS.
        theirs=$(find -L "$bios" -maxdepth 1 -type f \( -size 524288c -o -size 4194304c -o -size 4089584c \))
        [ -z "$theirs" ] || return 0
        printf '%s\n' "DuckStation had no BIOS, so ours is now $ours. It starts no other game."
    fi
    cat "$rom" >"$ours"
}

# Prints the folder that a setting names, or else the usual one.
folder_for() {
    named=$(setting "$1")
    case $named in
    /*) printf '%s\n' "$named" ;;
    *) printf '%s\n' "$data/${named:-$2}" ;;
    esac
}

choose_mouse() {
    own=$(folder_for GameSettings gamesettings)/HAWSEREXE.ini
    choice=$(printf '[ControllerPorts]\nInputProfileName = hawser-mouse')
    if [ -f "$own" ] && [ "$(cat "$own")" = "$choice" ]; then
        rm "$own"
    fi
    [ -n "$mouse" ] || return 0
    profiles=$(folder_for InputProfiles inputprofiles)
    mkdir -p "$profiles" "$(dirname -- "$own")"
    cat "$here/mouse.ini" >"$profiles/hawser-mouse.ini"
    if [ -f "$own" ]; then
        echo "You have settings of your own for this game. In its Properties, choose the controller profile hawser-mouse."
    else
        printf '%s\n' "$choice" >"$own"
    fi
    echo "The mouse aims, fires and ropes. W A S D move, Space jumps, E is the wheel, S with Q changes gun, Tab is the map."
}

mouse=
if [ "${1:-}" = --mouse ]; then
    mouse=yes
    shift
fi
program=$(find_program)
[ -n "$program" ] ||
    fail "DuckStation was not found. Get it from https://www.duckstation.org, and leave it in Downloads or Applications, or set HAWSER_DUCKSTATION to its program."
if [ "${1:-}" = --find ]; then
    printf '%s\n' "$program"
    exit
fi
if [ "$program" != $flatpak ]; then
    [ -f "$program" ] || fail "HAWSER_DUCKSTATION is $program, which is not a program."
    [ -x "$program" ] || fail "$program may not be run yet. Allow it with: chmod +x \"$program\""
fi

game=${1:-$here/hawser.cue}
case $game in /*) ;; *) game=$PWD/$game ;; esac
folder=$(dirname -- "$game")
rom=$folder/bootrom.bin
for file in "$game" "$rom" "$here/duckstation.ini" "$here/mouse.ini"; do
    [ -f "$file" ] || fail "$file is missing. Unpack the whole zip, and keep its files together."
done

data=$(data_folder)
settings=$data/settings.ini
mkdir -p "$data"
supply_settings
supply_bios
choose_mouse

echo "Opening DuckStation. Its keys are under Settings, Controllers."
[ "$program" != $flatpak ] || exec flatpak run "--filesystem=$folder:ro" $flatpak -batch -- "$game"
exec "$program" -batch -- "$game"
