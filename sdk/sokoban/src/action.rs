//! What the player can ask for by a button, the menu or a shortcut.

use pegboard_sdk::prelude::{Command, Icon, Input, KeyPress, Place};
use pegboard_sokoban_rules::Compass;

/// Declares [`Action`]. Under the name of each group, a row gives an action with its command's id,
/// label, icon, place and shortcuts.
macro_rules! actions {
    ($($group:literal {
        $($name:ident: $id:literal, $label:literal, $icon:ident, $place:ident $(, $key:literal)*;)*
    })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            Steer(Compass),
            $($($name,)*)*
        }

        impl Action {
            /// The action that an input asks for, if it is a command.
            pub fn of(input: &Input) -> Option<Self> {
                match input {
                    Input::Command { id } => Self::from_id(id),
                    _ => None,
                }
            }

            pub fn from_id(id: &str) -> Option<Self> {
                match id {
                    $($($id => Some(Self::$name),)*)*
                    _ => Compass::ALL.map(Self::Steer).into_iter().find(|it| it.id() == id),
                }
            }

            /// The id of its command, and of the form or the list that it may open.
            pub fn id(self) -> &'static str {
                match self {
                    Self::Steer(key) => KEYS[key as usize].0,
                    $($(Self::$name => $id,)*)*
                }
            }

            pub fn command(self) -> Command {
                match self {
                    Self::Steer(key) => {
                        let (id, label, keys) = KEYS[key as usize];
                        keys.iter().copied().fold(Command::new(id, label), Command::shortcut)
                    }
                    $($(Self::$name => Command::new($id, $label)
                        .icon(Icon::$icon)
                        .group($group)
                        .place(Place::$place)
                        $(.shortcut($key))*,)*)*
                }
            }

            /// Its command, under the label that suits the moment.
            pub fn labelled(self, label: &str) -> Command {
                let mut command = self.command();
                command.label = label.into();
                command
            }
        }
    };
}

actions! {
    "Levels" {
        Levels: "levels", "Levels", Browse, Toolbar, "L", "Ctrl+N";
        Previous: "previous", "Previous level", Previous, Toolbar, "P", "PageUp";
        Next: "next", "Next level", Next, Toolbar, "N", "PageDown";
        NextUnsolved: "next-unsolved", "Next unsolved level", Next, Menu, "Shift+N";
        Flip: "flip", "Flip this collection's cells", Swap, Menu;
    }
    "More levels" {
        Random: "random", "Random level", Dice, Panel, "G";
        Daily: "daily", "Level of the day", Calendar, Panel, "Shift+G";
        StopDealing: "cancel-dealing", "Stop making the level", Stop, Menu, "Escape";
        OpenEditor: "editor", "Level editor…", Edit, Panel, "Ctrl+E";
    }
    "Ways to play" {
        Reverse: "reverse", "Play in reverse", Swap, Menu, "V";
        Plain: "plain", "Ignore the numbers", Number, Menu;
        AsPlain: "as-plain", "Play it without numbers", Number, Menu;
        NextPlayer: "next-player", "Other player", Person, Panel, "O";
        PreviousPlayer: "previous-player", "Previous player", Person, Menu, "Shift+O";
    }
    "History" {
        Restart: "restart", "Restart", Restart, Toolbar, "R";
        Undo: "undo", "Undo", Undo, Toolbar, "U", "Ctrl+Z", "Backspace";
        Redo: "redo", "Redo", Redo, Toolbar, "Y", "Ctrl+Y", "Ctrl+Shift+Z";
        UndoPush: "undo-push", "Undo push", Rewind, Timeline, "Shift+U", "Shift+Backspace";
        RedoPush: "redo-push", "Redo push", Forward, Timeline, "Shift+Y";
        StepBack: "undo-move", "Undo one move", Undo, Menu, ",";
        StepOn: "redo-move", "Redo one move", Redo, Menu, ".";
        UndoAll: "start", "Undo everything", Rewind, Menu, "Home";
        RedoAll: "end", "Redo everything", Forward, Menu, "End";
        PlayBack: "play", "Play the moves", Play, Timeline, "Space";
        StopPlayback: "stop", "Stop", Stop, Timeline, "Space";
        Animate: "animate", "Animate the slider", Animate, Timeline;
    }
    "Help" {
        Hint: "hint", "Hint", Hint, Toolbar, "H";
        Solve: "solve", "Solve", Solve, Toolbar, "Shift+H";
        FewerPushes: "optimize-pushes", "Optimise for pushes", Improve, Menu;
        FewerMoves: "optimize-moves", "Optimise for moves", Improve, Menu;
        DeadCells: "dead-cells", "Show dead cells", Warning, Menu;
        Retreat: "retreat", "Go back", Rewind, Menu, "B";
        StopSearch: "cancel", "Stop the search", Stop, Menu, "Escape";
    }
    "Lines and solutions" {
        Lines: "lines", "All lines of this level…", Browse, Menu, "Shift+L";
        Snapshot: "snapshot", "Keep a snapshot…", Flag, Menu, "K";
        Watch: "watch", "Watch a solution…", Reveal, Menu;
        TakeRest: "take-rest", "Take the rest", Forward, Menu, "J";
        Take: "take-solutions", "Take its solutions as mine", Check, Menu;
        OptimiseAll: "optimize-collection", "Optimise this collection…", Improve, Menu;
        ExportSolutions: "export-solutions", "Export my solutions…", Export, Menu;
        StopChore: "stop-chore", "Stop", Stop, Menu;
    }
    "Clipboard" {
        CopyLevel: "copy-level", "Copy level", Copy, Menu, "Ctrl+C";
        CopySolved: "copy-solved", "Copy level with solution", Copy, Menu;
        CopyMoves: "copy-moves", "Copy moves", Copy, Menu, "Ctrl+Shift+C";
        Cut: "cut", "Cut block", Erase, Menu, "Ctrl+X";
        Paste: "paste", "Paste level or moves", Paste, Menu, "Ctrl+V";
        FromStart: "paste-from-start", "Play them from the start", Restart, Menu;
    }
    "View" {
        Turn: "turn", "Turn the board", Redo, Menu, "Ctrl+T";
        Mirror: "mirror", "Mirror the board", Swap, Menu, "Ctrl+Shift+T";
        OpenSkin: "skin", "Open a skin…", Open, Menu;
        DropSkin: "no-skin", "Stop using the skin", Close, Menu;
    }
    "Editor" {
        CloseEditor: "close-editor", "Close the editor", Close, Toolbar, "Ctrl+E";
    }
    "Try" {
        StartTrial: "test", "Test play", Play, Toolbar, "T";
        Check: "check", "Ask the solver", Solve, Toolbar, "H";
    }
    "Level" {
        Name: "name", "Title and author…", Edit, Toolbar, "N";
        Keep: "keep", "Save to my levels", Save, Toolbar, "K";
        ExportLevel: "export-level", "Export to a file…", Export, Toolbar, "Ctrl+Shift+E";
    }
    "Paint" {
        Floor: "floor", "Floor", Fill, Panel, "F";
        Wall: "wall", "Wall", Wall, Panel, "V";
        Goal: "goal", "Goal", Target, Panel, "G";
        Crate: "crate", "Crate", Box, Panel, "B";
        Player: "player", "Player", Person, Panel, "P";
        Teammate: "teammate", "Another player", Person, Menu, "Shift+P";
        Number: "number", "Number crates and goals…", Number, Menu;
        Erase: "erase", "Erase", Erase, Panel, "Delete";
    }
    "Tools" {
        Line: "line", "Lines", Edit, Panel, "L";
        Rectangle: "rectangle", "Rectangles", Shapes, Panel, "R";
        Select: "select", "Select a block", Copy, Panel, "M";
    }
    "" {
        EndTrial: "back-to-editor", "Back to the editor", Edit, Panel, "T";
        // These are under the list of levels.
        OpenFile: "open", "Open a file…", Open, Toolbar;
        OpenFolder: "open-folder", "Open a folder…", Open, Toolbar;
        EditLevel: "edit", "Edit", Edit, Toolbar;
        Remove: "remove", "Remove…", Delete, Toolbar;
        // These are for each line.
        Rename: "rename", "Rename", Edit, Toolbar;
        CopyLine: "copy-line", "Copy", Copy, Toolbar;
        Delete: "delete", "Delete", Delete, Toolbar;
    }
}

/// For each of [`Compass::ALL`]: the id of its command, its label and its shortcuts.
const KEYS: [(&str, &str, &[&str]); 8] = [
    ("up", "Up", &["Up", "Keypad8", "W"]),
    ("up-right", "Up and right", &["E", "Keypad9"]),
    ("right", "Right", &["Right", "Keypad6", "D"]),
    ("down-right", "Down and right", &["C", "Keypad3"]),
    ("down", "Down", &["Down", "Keypad2", "X", "S"]),
    ("down-left", "Down and left", &["Z", "Keypad1"]),
    ("left", "Left", &["Left", "Keypad4", "A"]),
    ("up-left", "Up and left", &["Q", "Keypad7"]),
];

/// The direction key that a press is.
pub fn compass(press: KeyPress) -> Option<Compass> {
    let is_pressed = |key: &Compass| {
        KEYS[*key as usize]
            .2
            .iter()
            .any(|shortcut| press.is(shortcut))
    };
    Compass::ALL.into_iter().find(is_pressed)
}
