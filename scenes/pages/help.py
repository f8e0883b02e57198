"""What the mouse and the keys do."""

from pygame import FRect

from scenes.page import Dialog

_COLUMNS: tuple[dict[str, tuple[tuple[str, str], ...]], ...] = (
    {
        "Mouse": (
            ("Drag", "Move a card or a run"),
            ("Click", "Send a card to its best place"),
            ("Right click", "Send up all that can go"),
            ("Hover", "Name a card, or explain a pile"),
        ),
        "Playing with the keys": (
            ("Arrows", "Go from pile to pile, and along a row"),
            ("Enter", "Pick up, or put down"),
            ("Enter twice", "Send a card to its best place"),
            ("Tab", "Go to the next place that fits"),
            ("Space", "Deal from the stock"),
            ("A", "Send up all that can go"),
            ("Esc", "Put back, close, or open the menu"),
        ),
    },
    {
        "Shortcuts (Cmd for Ctrl on a Mac)": (
            ("Ctrl+Z", "Undo, as does Backspace"),
            ("Ctrl+Y", "Redo, as does Ctrl+Shift+Z"),
            ("Ctrl+N, F2", "New deal"),
            ("Ctrl+R", "Restart this deal"),
            ("G", "Choose a deal by its number"),
            ("H", "Hint"),
            ("T", "Start or leave a guided game"),
            ("W", "Watch; Space pauses and Right steps"),
            ("R", "Rewind a lost game"),
            ("Ctrl+C", "Copy the deal; with Shift, the game"),
            ("Ctrl+V", "Paste a game or a deal number"),
            ("F1", "Rules"),
            ("F11, Alt+Enter", "Fullscreen"),
            ("Ctrl+Q", "Quit"),
        )
    },
)


class HelpDialog(Dialog):
    def build(self) -> None:
        room = self.lay_sheet("Mouse and keys", 940, 630)
        width = room.w / 2
        for column, sections in enumerate(_COLUMNS):
            x, y = room.x + column * width, room.y - 4
            for heading, rows in sections.items():
                y = self.write(heading, self.theme.heading, (x, y), width) + 6
                for key, meaning in rows:
                    self.add_box(FRect(x, y, 122, 27), self.theme.control, 6, self.theme.line)
                    self.write(key, self.theme.label.sized(13), (x, y + 4), 122, 0.5)
                    self.write(meaning, self.theme.body, (x + 136, y + 3), width - 140)
                    y += 34
                y += 27
