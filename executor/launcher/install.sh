#!/bin/sh
# Installs Bloom, Bloom Studio and bloom-cli for this user, with entries in the desktop's launcher.
# `--remove` takes them away, and leaves the matches and the projects.
set -eu

here=$(dirname "$0")
share=${XDG_DATA_HOME:-$HOME/.local/share}
bin=$HOME/.local/bin
icon=$share/icons/hicolor/512x512/apps/bloom.png
entries=$share/applications

case $* in
"")
    mkdir -p "$bin" "$entries"
    install "$here/bloom" "$here/bloom-studio" "$here/bloom-cli" "$bin"
    install -D -m 644 "$here/bloom.png" "$icon"
    for program in bloom bloom-studio; do
        # The whole path, since a launcher may not search that folder, escaped as desktop entries ask.
        command=$(printf %s "$bin/$program" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
        {
            grep -v '^Exec=' "$here/$program.desktop"
            printf 'Exec="%s"\n' "$command"
        } >"$entries/$program.desktop"
    done
    printf 'Bloom and Bloom Studio are in your launcher, and with bloom-cli in %s\n' "$bin"
    ;;
--remove)
    rm -f "$bin/bloom" "$bin/bloom-studio" "$bin/bloom-cli" "$icon" "$entries/bloom.desktop" "$entries/bloom-studio.desktop"
    echo "Bloom is removed. Your matches, settings and projects are kept."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
