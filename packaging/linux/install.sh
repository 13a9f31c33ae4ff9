#!/bin/sh
# Installs Battlemat for this user, with its menu entry and file type. Campaigns are never touched.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/lib/battlemat
link=$HOME/.local/bin/battlemat
entry=$data/applications/battlemat.desktop
file_type=$data/mime/packages/battlemat.xml
icon=$data/icons/hicolor/scalable/apps/battlemat.svg

fail() {
    echo "$1" >&2
    exit 1
}

# The program as a desktop entry names it: escaped once as an argument, and again as a string.
exec_word() {
    case $program in
    # Quoted only if need be, since xdg-open outside the big desktops does not understand quotes.
    *[!A-Za-z0-9/._-]*)
        printf '"%s/battlemat"' "$program" | sed -e 's/[\\`$]/\\&/g' -e 's/\(.\)"\(.\)/\1\\"\2/g' \
            -e 's/\\/\\\\/g' -e 's/%/%%/g'
        ;;
    *) printf '%s/battlemat' "$program" ;;
    esac
}

install() {
    [ -x "$here/battlemat" ] || fail "Run the install.sh that is beside the built program."
    mkdir -p "${program%/*}" "${link%/*}" "${entry%/*}" "${file_type%/*}" "${icon%/*}"
    # Copied first, so that a full disk leaves the old version whole.
    rm -rf "$program.new"
    cp -RP "$here" "$program.new"
    rm -rf "$program"
    mv "$program.new" "$program"
    cp "$program/desktop/battlemat.xml" "$file_type"
    cp "$program/desktop/battlemat.svg" "$icon"
    {
        grep -v '^Exec=' "$program/desktop/battlemat.desktop"
        printf 'Exec=%s --desktop %%f\n' "$(exec_word)"
    } >"$entry"
    if [ -e "$link" ] && [ "$(readlink "$link")" != "$program/battlemat" ]; then
        printf '%s\n' "$link belongs to another installation, and is left as it is."
    else
        ln -sf "$program/battlemat" "$link"
    fi
    refresh
    printf '%s\n' "Battlemat is in your menu. To remove it, run $program/install.sh --uninstall"
}

uninstall() {
    [ -e "$entry" ] || [ -e "$program" ] || fail "Battlemat is not installed."
    [ "$(readlink "$link")" != "$program/battlemat" ] || rm "$link"
    rm -rf "$program" "$entry" "$file_type" "$icon"
    refresh
    echo "Battlemat is removed. Your campaigns are kept."
}

refresh() {
    update-mime-database "$data/mime"
    update-desktop-database "$data/applications"
    # Desktops look for new icons when this folder's time changes.
    touch -c "$data/icons/hicolor"
}

for tool in update-mime-database update-desktop-database; do
    command -v $tool >/dev/null || fail "First install the packages shared-mime-info and desktop-file-utils."
done
case $* in
"") install ;;
--uninstall) uninstall ;;
*) fail "usage: install.sh [--uninstall]" ;;
esac
