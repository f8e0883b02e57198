#!/bin/sh
# Adds the game, from where it now lies, to your desktop's menu. Run it again if you move this folder.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A desktop file escapes backslashes and line ends in every value, and more within a command.
as_value() { sed -e 's/\\/\\\\/g' | awk 'NR > 1 { printf "\\n" } { printf "%s", $0 }'; }
as_argument() { sed -e 's/["`$\\]/\\&/g' -e 's/%/%%/g' | as_value; }

program=$(printf '%s\n' "$here/tarock-solitaire" | as_argument)
icon=$(printf '%s\n' "$here/tarock-solitaire.svg" | as_value)
# A program's own path may have no % or = in it, though an argument may. So nice, changing nothing, starts it.
case $here in *[%=]*) starter='nice -n 0 ' ;; *) starter= ;; esac

mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/tarock-solitaire.desktop"
  printf 'Exec=%s"%s"\nIcon=%s\n' "$starter" "$program" "$icon"
} > "$menu/tarock-solitaire.desktop"
printf 'Added %s. Delete that file to undo this.\n' "$menu/tarock-solitaire.desktop"
