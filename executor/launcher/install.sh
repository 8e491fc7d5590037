#!/bin/sh
# Installs Bloom for this user, with an entry in the desktop's launcher. `--remove` takes it away, and leaves the matches.
set -eu

here=$(dirname "$0")
share=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/bloom
icon=$share/icons/hicolor/512x512/apps/bloom.png
entry=$share/applications/bloom.desktop

case $* in
"")
    install -D "$here/bloom" "$program"
    install -D -m 644 "$here/bloom.png" "$icon"
    mkdir -p "$share/applications"
    # The whole path, since a launcher may not search that folder, escaped as desktop entries ask.
    command=$(printf %s "$program" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    {
        grep -v '^Exec=' "$here/bloom.desktop"
        printf 'Exec="%s"\n' "$command"
    } >"$entry"
    printf 'Bloom is in your launcher, and at %s\n' "$program"
    ;;
--remove)
    rm -f "$program" "$icon" "$entry"
    echo "Bloom is removed. Your matches and settings are kept."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
