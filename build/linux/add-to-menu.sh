#!/bin/sh
# Adds the game, from where it now lies, to your desktop's menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/tarock-solitaire.desktop"
  printf 'Exec="%s/tarock-solitaire"\nIcon=%s/tarock-solitaire.svg\n' "$here" "$here"
} > "$menu/tarock-solitaire.desktop"
echo "Added $menu/tarock-solitaire.desktop. Delete that file to undo this."
