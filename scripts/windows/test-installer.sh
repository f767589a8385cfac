#!/usr/bin/env bash
# Installs, uses, updates and uninstalls Reliquary in a fresh Wine prefix.
set -euo pipefail
source "$(dirname "$0")/common.sh"

[[ -f $installer ]] || die "run scripts/windows.sh first"
install_packages "${wine_packages[@]}" xdotool
[[ -v RELIQUARY_OWN_DISPLAY ]] || RELIQUARY_OWN_DISPLAY=yes exec xvfb-run --auto-servernum "$0"
enter_fresh_wine

user=$WINEPREFIX/drive_c/users/$(id -un)
folder=$user/AppData/Local/Programs/Reliquary
menu="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
classes='HKCU\Software\Classes'

holds() { wine reg query "$1" /s 2> /dev/null | grep -F "$2" > /dev/null; }
shows_window() { timeout 120 xdotool search --sync --onlyvisible --name "$1" > /dev/null; }
is_uninstalled() { ! holds 'HKCU\Software' Reliquary; }

wine reg add "$classes\\.esm" /ve /d Another.Editor /f > /dev/null
wine "$installer" /S
diff --recursive --exclude=uninstall.exe "$out/Reliquary" "$folder" || die "other files were installed than were packed"
[[ -f $menu/Reliquary.lnk ]] || die "the Start menu has no entry"
! holds "$classes" Reliquary || die "files were associated unasked"

wine "$installer" /S /ASSOCIATE
wine "$installer" /S
wine reg query "$classes\\.esp" /ve | grep -F Reliquary.Morrowind > /dev/null || die "an update lost the associations"
holds "$classes\\.esm" Another.Editor || die "another program's association was taken"

wine "$folder/reliquary-cli.exe" sample demo > /dev/null
# Wine 8 does not follow a user's own associations, so this does what Explorer would.
wine reg query "$classes\\Reliquary.Morrowind\\shell\\open\\command" /ve |
    sed -n 's/.*REG_SZ *//p' | sed 's/%1/demo\\morrowind\\Sample.esp/' > open.bat
wine cmd /c open.bat &> /dev/null &
shows_window 'Sample.esp.*Reliquary' || die "the window did not open an associated file"
! wine "$installer" /S || die "the installer went on while Reliquary was running"
wine taskkill /f /im reliquary.exe > /dev/null

echo mine > "$folder/docs/notes.txt"
mkdir -p "$user/AppData/Local/reliquary/recovery"
# The uninstaller goes on in a copy of itself.
wine "$folder/uninstall.exe" /S
for _ in {1..60}; do
    is_uninstalled && break
    sleep 1
done
is_uninstalled || die "the registry still names Reliquary"
[[ $(find "$folder" "$menu" -type f) == "$folder/docs/notes.txt" ]] || die "not just the user's file was left"
[[ -d $user/AppData/Local/reliquary/recovery ]] || die "the user's data was removed"
holds "$classes\\.esm" Another.Editor || die "another program's association was removed"
echo "The installer installs, updates and uninstalls"
