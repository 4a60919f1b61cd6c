//! What the player can ask for by a button, the menu or a shortcut.

use pegboard_sdk::prelude::{Command, Icon, Input, KeyPress, Place, t};
use pegboard_sokoban_rules::Compass;

/// Declares [`Action`]. Under the name of each group, a row gives an action with its command's id,
/// label, icon, place and shortcuts.
macro_rules! actions {
    ($($group:expr => {
        $($name:ident: $id:literal, $label:expr, $icon:ident, $place:ident $(, $key:literal)*;)*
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
                        let (id, keys) = KEYS[key as usize];
                        keys.iter().copied().fold(Command::new(id, way(key)), Command::shortcut)
                    }
                    $($(Self::$name => Command::new($id, $label)
                        .icon(Icon::$icon)
                        .group($group)
                        .place(Place::$place)
                        $(.shortcut($key))*,)*)*
                }
            }

            /// Its command, under the label that suits the moment.
            pub fn labelled(self, label: String) -> Command {
                let mut command = self.command();
                command.label = label;
                command
            }
        }
    };
}

actions! {
    t!("group-levels") => {
        Levels: "levels", t!("command-levels"), Browse, Toolbar, "L", "Ctrl+N";
        Previous: "previous", t!("command-previous"), Previous, Toolbar, "P", "PageUp";
        Next: "next", t!("command-next"), Next, Toolbar, "N", "PageDown";
        NextUnsolved: "next-unsolved", t!("command-next-unsolved"), Next, Menu, "Shift+N";
        Flip: "flip", t!("command-flip"), Swap, Menu;
    }
    t!("group-more-levels") => {
        Random: "random", t!("command-random"), Dice, Panel, "G";
        Daily: "daily", t!("command-daily"), Calendar, Panel, "Shift+G";
        StopDealing: "cancel-dealing", t!("command-cancel-dealing"), Stop, Menu, "Escape";
        OpenEditor: "editor", t!("command-editor"), Edit, Panel, "Ctrl+E";
    }
    t!("group-ways-to-play") => {
        Reverse: "reverse", t!("command-reverse"), Swap, Menu, "V";
        Plain: "plain", t!("command-plain"), Number, Menu;
        AsPlain: "as-plain", t!("command-as-plain"), Number, Menu;
        NextPlayer: "next-player", t!("command-next-player"), Person, Panel, "O";
        PreviousPlayer: "previous-player", t!("command-previous-player"), Person, Menu, "Shift+O";
    }
    t!("group-history") => {
        Restart: "restart", t!("command-restart"), Restart, Toolbar, "R";
        Undo: "undo", t!("command-undo"), Undo, Toolbar, "U", "Ctrl+Z", "Backspace";
        Redo: "redo", t!("command-redo"), Redo, Toolbar, "Y", "Ctrl+Y", "Ctrl+Shift+Z";
        UndoPush: "undo-push", t!("command-undo-push"), Rewind, Timeline, "Shift+U", "Shift+Backspace";
        RedoPush: "redo-push", t!("command-redo-push"), Forward, Timeline, "Shift+Y";
        StepBack: "undo-move", t!("command-undo-move"), Undo, Menu, ",";
        StepOn: "redo-move", t!("command-redo-move"), Redo, Menu, ".";
        UndoAll: "start", t!("command-start"), Rewind, Menu, "Home";
        RedoAll: "end", t!("command-end"), Forward, Menu, "End";
        PlayBack: "play", t!("command-play"), Play, Timeline, "Space";
        StopPlayback: "stop", t!("command-stop"), Stop, Timeline, "Space";
        Animate: "animate", t!("command-animate"), Animate, Timeline;
    }
    t!("group-help") => {
        Hint: "hint", t!("command-hint"), Hint, Toolbar, "H";
        Solve: "solve", t!("command-solve"), Solve, Toolbar, "Shift+H";
        FewerPushes: "optimize-pushes", t!("command-optimize-pushes"), Improve, Menu;
        FewerMoves: "optimize-moves", t!("command-optimize-moves"), Improve, Menu;
        DeadCells: "dead-cells", t!("command-dead-cells"), Warning, Menu;
        Retreat: "retreat", t!("command-retreat"), Rewind, Menu, "B";
        StopSearch: "cancel", t!("command-cancel"), Stop, Menu, "Escape";
    }
    t!("group-lines-and-solutions") => {
        Lines: "lines", t!("command-lines"), Browse, Menu, "Shift+L";
        Snapshot: "snapshot", t!("command-snapshot"), Flag, Menu, "K";
        Watch: "watch", t!("command-watch"), Reveal, Menu;
        TakeRest: "take-rest", t!("command-take-rest"), Forward, Menu, "J";
        Take: "take-solutions", t!("command-take-solutions"), Check, Menu;
        OptimiseAll: "optimize-collection", t!("command-optimize-collection"), Improve, Menu;
        ExportSolutions: "export-solutions", t!("command-export-solutions"), Export, Menu;
        StopChore: "stop-chore", t!("command-stop-chore"), Stop, Menu;
    }
    t!("group-clipboard") => {
        CopyLevel: "copy-level", t!("command-copy-level"), Copy, Menu, "Ctrl+C";
        CopySolved: "copy-solved", t!("command-copy-solved"), Copy, Menu;
        CopyMoves: "copy-moves", t!("command-copy-moves"), Copy, Menu, "Ctrl+Shift+C";
        Cut: "cut", t!("command-cut"), Erase, Menu, "Ctrl+X";
        Paste: "paste", t!("command-paste"), Paste, Menu, "Ctrl+V";
        FromStart: "paste-from-start", t!("command-paste-from-start"), Restart, Menu;
    }
    t!("group-view") => {
        Turn: "turn", t!("command-turn"), Redo, Menu, "Ctrl+T";
        Mirror: "mirror", t!("command-mirror"), Swap, Menu, "Ctrl+Shift+T";
        Look: "look", t!("command-look"), Reveal, Menu, "I";
        OpenSkin: "skin", t!("command-skin"), Open, Menu;
        DropSkin: "no-skin", t!("command-no-skin"), Close, Menu;
    }
    t!("group-editor") => {
        CloseEditor: "close-editor", t!("command-close-editor"), Close, Toolbar, "Ctrl+E";
    }
    t!("group-try") => {
        StartTrial: "test", t!("command-test"), Play, Toolbar, "T";
        Check: "check", t!("command-check"), Solve, Toolbar, "H";
    }
    t!("group-level") => {
        Name: "name", t!("command-name"), Edit, Toolbar, "N";
        Keep: "keep", t!("command-keep"), Save, Toolbar, "K";
        ExportLevel: "export-level", t!("command-export-level"), Export, Toolbar, "Ctrl+Shift+E";
    }
    t!("group-paint") => {
        Floor: "floor", t!("command-floor"), Fill, Panel, "F";
        Wall: "wall", t!("command-wall"), Wall, Panel, "V";
        Goal: "goal", t!("command-goal"), Target, Panel, "G";
        Crate: "crate", t!("command-crate"), Box, Panel, "B";
        Player: "player", t!("command-player"), Person, Panel, "P";
        Teammate: "teammate", t!("command-teammate"), Person, Menu, "Shift+P";
        Number: "number", t!("command-number"), Number, Menu;
        Erase: "erase", t!("command-erase"), Erase, Panel, "Delete";
    }
    t!("group-tools") => {
        Line: "line", t!("command-line"), Edit, Panel, "L";
        Rectangle: "rectangle", t!("command-rectangle"), Shapes, Panel, "R";
        Select: "select", t!("command-select"), Copy, Panel, "M";
    }
    String::new() => {
        EndTrial: "back-to-editor", t!("command-back-to-editor"), Edit, Panel, "T";
        // These are under the list of levels.
        OpenFile: "open", t!("command-open"), Open, Toolbar;
        OpenFolder: "open-folder", t!("command-open-folder"), Open, Toolbar;
        EditLevel: "edit", t!("command-edit"), Edit, Toolbar;
        Remove: "remove", t!("command-remove"), Delete, Toolbar;
        // These are for each line.
        Rename: "rename", t!("command-rename"), Edit, Toolbar;
        CopyLine: "copy-line", t!("command-copy-line"), Copy, Toolbar;
        Delete: "delete", t!("command-delete"), Delete, Toolbar;
    }
}

/// For each of [`Compass::ALL`]: the id of its command, and its shortcuts.
const KEYS: [(&str, &[&str]); 8] = [
    ("up", &["Up", "Keypad8", "W"]),
    ("up-right", &["E", "Keypad9"]),
    ("right", &["Right", "Keypad6", "D"]),
    ("down-right", &["C", "Keypad3"]),
    ("down", &["Down", "Keypad2", "X", "S"]),
    ("down-left", &["Z", "Keypad1"]),
    ("left", &["Left", "Keypad4", "A"]),
    ("up-left", &["Q", "Keypad7"]),
];

/// What a direction key is called.
pub fn way(key: Compass) -> String {
    match key {
        Compass::North => t!("way-up"),
        Compass::NorthEast => t!("way-up-right"),
        Compass::East => t!("way-right"),
        Compass::SouthEast => t!("way-down-right"),
        Compass::South => t!("way-down"),
        Compass::SouthWest => t!("way-down-left"),
        Compass::West => t!("way-left"),
        Compass::NorthWest => t!("way-up-left"),
    }
}

/// The direction key that a press is.
pub fn compass(press: KeyPress) -> Option<Compass> {
    let is_pressed = |key: &Compass| {
        KEYS[*key as usize]
            .1
            .iter()
            .any(|shortcut| press.is(shortcut))
    };
    Compass::ALL.into_iter().find(is_pressed)
}
