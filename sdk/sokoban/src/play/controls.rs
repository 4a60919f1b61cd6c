//! The buttons, figures and message of a level in play.

use pegboard_sdk::prelude::{Command, Context, Controls, Icon, Message, Place, Tone};

use super::{Play, keys};
use crate::about::{METRICS, figures, setting};
use crate::words::{effort, listed};

const UNDO: &str = "undo";
const REDO: &str = "redo";
const UNDO_PUSH: &str = "undo-push";
const REDO_PUSH: &str = "redo-push";
const RESTART: &str = "restart";
const START: &str = "start";
const END: &str = "end";
pub const PLAY: &str = "play";
const STOP: &str = "stop";
const ANIMATE: &str = "animate";

impl Play {
    /// Adds the title, figures, timeline and commands.
    pub fn controls(&self, controls: Controls, cx: &Context) -> Controls {
        let (puzzle, history) = (&self.puzzle, &self.history);
        let mut controls = controls
            .title(
                puzzle.name(),
                listed([&*puzzle.collection, &puzzle.entry.author]),
            )
            .board(puzzle.board())
            .timeline(history.place(), history.end())
            .commands(self.commands(cx))
            .commands(keys::pad(puzzle.tiling));
        for (&(key, label), value) in METRICS.iter().zip(figures(history.scores())) {
            let best = cx.best(&puzzle.id, key).map(|best| format!("best {best}"));
            controls = controls.status_with_note(label, value, best.unwrap_or_default());
        }
        if let Some(par) = puzzle.par {
            controls =
                controls.status_with_note("Par", par, if par == 1 { "push" } else { "pushes" });
        }
        let crates = self.position().crates();
        let placed = crates
            .iter()
            .filter(|&&cell| self.graph().is_goal(cell))
            .count();
        controls.status_with_note("Placed", placed, format!("of {}", crates.len()))
    }

    /// How the game stands, or what to do next.
    pub fn message(&self) -> Message {
        let scores = self.history.scores();
        let is_bundled = self
            .puzzle
            .origin
            .as_ref()
            .is_some_and(|origin| origin.is_bundled());
        let lesson = self.puzzle.entry.notes.first().filter(|_| is_bundled);
        if self.history.is_won() {
            let remark = match self.puzzle.par {
                _ if self.is_assisted() => ", with help.",
                Some(par) if scores.pushes < par => ". That beats par!",
                Some(par) if scores.pushes == par => ". That is par.",
                _ => ".",
            };
            Message::new(
                Tone::Success,
                format!(
                    "Solved in {}{remark}",
                    effort(scores.moves as usize, scores.pushes as usize)
                ),
            )
        } else if self.playback.is_some() {
            Message::from("Playing back.").action(STOP)
        } else if self.selection.is_some() {
            "Click where the crate should go.".into()
        } else if self.position().is_solved(self.graph()) {
            "Every crate starts on a goal: push one away, then put them all back.".into()
        } else {
            lesson
                .map_or("Push every crate onto a goal.", String::as_str)
                .into()
        }
    }

    fn commands(&self, cx: &Context) -> [Command; 9] {
        let (place, end) = (self.history.place(), self.history.end());
        let back = |command: Command| command.enabled(place > 0, "There is no move to undo.");
        let on = |command: Command| command.enabled(place < end, "There is no move to redo.");
        let tool = |id, label, icon| Command::new(id, label).icon(icon).group("History");
        let slider = |id, label, icon| tool(id, label, icon).place(Place::Timeline);
        let playback = match self.playback {
            Some(_) => slider(STOP, "Stop", Icon::Stop),
            None => slider(PLAY, "Play the moves", Icon::Play)
                .enabled(end > 0, "There are no moves yet."),
        };
        let undo = match self.restarted_at {
            Some(_) => tool(UNDO, "Undo restart", Icon::Undo),
            None => back(tool(UNDO, "Undo move", Icon::Undo)),
        };
        [
            tool(RESTART, "Restart", Icon::Restart).shortcut("R"),
            undo.shortcut("U").shortcut("Ctrl+Z").shortcut("Backspace"),
            on(tool(REDO, "Redo move", Icon::Redo))
                .shortcut("Y")
                .shortcut("Ctrl+Y")
                .shortcut("Ctrl+Shift+Z"),
            back(slider(UNDO_PUSH, "Undo push", Icon::Rewind))
                .shortcut("Shift+U")
                .shortcut("Shift+Backspace"),
            playback.shortcut("Space"),
            on(slider(REDO_PUSH, "Redo push", Icon::Forward)).shortcut("Shift+Y"),
            slider(ANIMATE, "Animate the slider", Icon::Animate)
                .checked(cx.settings().flag(setting::ANIMATE)),
            back(tool(START, "Undo everything", Icon::Rewind))
                .place(Place::Menu)
                .shortcut("Home"),
            on(tool(END, "Redo everything", Icon::Forward))
                .place(Place::Menu)
                .shortcut("End"),
        ]
    }

    pub(super) fn command(&mut self, id: &str, cx: &mut Context) {
        let (place, end) = (self.history.place(), self.history.end());
        match id {
            UNDO => self.seek(self.restarted_at.unwrap_or(place.saturating_sub(1))),
            REDO => self.seek(place + 1),
            UNDO_PUSH => self.seek(self.history.previous_push()),
            REDO_PUSH => self.seek(self.history.next_push()),
            RESTART => self.restart(),
            START => self.seek(0),
            END => self.seek(end),
            PLAY => {
                self.seek(if place == end { 0 } else { place });
                self.play_to(end, cx);
            }
            STOP => self.playback = None,
            ANIMATE => cx.set(setting::ANIMATE, !cx.settings().flag(setting::ANIMATE)),
            _ => keys::button(id)
                .into_iter()
                .for_each(|key| self.steer(key, cx)),
        }
    }
}
