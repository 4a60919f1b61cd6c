//! A level's lines as the player sees them: rows in the side panel, and a list of them all.

use pegboard_sdk::controls::{Row, Rows};
use pegboard_sdk::dialog::Answer;
use pegboard_sdk::prelude::*;

use super::journal::Journal;
use crate::action::Action;
use crate::art;
use crate::play::Play;
use crate::words::{count, listed};
use crate::work::{Kind, Line, Maker, Progress};

/// The most rows in the panel.
const ROWS: usize = 6;
const TITLE: &str = "Lines and solutions";
/// The key of the field that names a line.
const NAME: &str = "name";
const GONE: &str = "That line is gone.";

#[derive(Default)]
pub struct Ledger {
    /// The ids of the lines in the open list.
    listed: Vec<String>,
    /// The id of the line that the open form is about.
    subject: Option<String>,
}

impl Ledger {
    pub fn controls(controls: Controls, journal: &Journal, cx: &Context) -> Controls {
        let (lines, current) = (shown(journal), &journal.current);
        // Each kind has its turn, so that many solutions do not hide the line just left.
        let turn = |(at, line): &(usize, &Line)| {
            let kind = line.kind.min(Kind::Left);
            (at - lines.partition_point(|it| it.kind < kind), *at)
        };
        let mut few = Vec::from_iter(lines.iter().copied().enumerate());
        few.sort_by_key(turn);
        few.truncate(if lines.len() > ROWS { ROWS - 1 } else { ROWS });
        few.sort_by_key(|&(at, _)| at);
        let row = |&(_, line): &(usize, &Line)| {
            let icon = match line.kind {
                Kind::Solution => Icon::Check,
                Kind::Snapshot => Icon::Flag,
                Kind::Left | Kind::Branch => Icon::Undo,
            };
            let row = Row::new(&line.id, line.title(), line.summary()).icon(icon);
            row.current(line.letters == current.letters)
        };
        let more = (few.len() < lines.len()).then(|| {
            Row::new(Action::Lines.id(), format!("All {}…", lines.len()), "").icon(Icon::Browse)
        });
        let rows = Rows::new(TITLE, few.iter().map(row).chain(more));
        controls
            .rows(actions(cx).fold(rows, Rows::action))
            .commands([
                Action::Lines
                    .command()
                    .enabled(!lines.is_empty(), "No line is kept for this level yet."),
                Action::Snapshot
                    .command()
                    .enabled(!current.letters.is_empty(), "There are no moves yet."),
            ])
    }

    pub fn browse(&mut self, journal: &Journal, cx: &mut Context) {
        self.listed = shown(journal).iter().map(|line| line.id.clone()).collect();
        let list =
            List::new(Action::Lines.id(), TITLE).section(Section::new(TITLE, self.listed.len()));
        let current = shown(journal)
            .iter()
            .position(|it| it.letters == journal.current.letters);
        cx.browse(actions(cx).fold(list.selected(0, current.unwrap_or(0)), List::action));
    }

    /// The id of the line at `index` of the list.
    pub fn listed(&self, index: usize) -> Result<String> {
        Ok(self.listed.get(index).ok_or(GONE)?.clone())
    }

    /// A line with the position that it ends in.
    pub fn entry(
        &self,
        index: usize,
        journal: &Journal,
        play: &Play,
        preview: &mut Scene,
    ) -> Option<Entry> {
        let line = journal.lines.get(self.listed.get(index)?)?;
        let replay = journal.lines.replay(line)?;
        art::preview_of(&play.attempt.puzzle, &replay.end, preview);
        let (runs, focus) = (
            count(replay.scores.runs as usize, "run"),
            replay.scores.focus,
        );
        let figures = format!("{} · {runs} · focus {focus}", line.summary());
        let origin = if line.is_assisted() && line.maker == Maker::Played {
            "with help"
        } else {
            line.maker.name()
        };
        let entry = Entry::new(
            line.title(),
            format!("{}/{} · {origin}", line.moves, line.pushes),
        );
        let description = listed(
            [&*figures]
                .into_iter()
                .chain(line.notes.iter().map(String::as_str)),
        );
        Some(
            entry
                .description(description)
                .done(line.kind == Kind::Solution),
        )
    }

    /// Does `action` to the line `id`, or without one loads it.
    pub fn choose(
        &mut self,
        id: &str,
        action: Option<Action>,
        journal: &Journal,
        play: &mut Play,
        cx: &mut Context,
    ) -> Result {
        if id == Action::Lines.id() {
            self.browse(journal, cx);
            return Ok(());
        }
        let line = journal.lines.get(id).ok_or(GONE)?;
        self.subject = Some(id.into());
        match action {
            None => play.load(&loaded(line), cx)?,
            Some(action @ Action::Rename) => {
                let form = Form::new(action.id(), "Rename", "Rename");
                cx.ask(form.field(Field::text(NAME, "Name", &line.name)));
            }
            Some(Action::CopyLine) => {
                cx.copy(&line.letters);
                cx.say(format!("Copied {}.", count(line.moves, "move")));
            }
            Some(action @ Action::Delete) => {
                let form = Form::new(action.id(), format!("Delete {}?", line.title()), "Delete");
                cx.ask(form.text(format!("{}. It will be gone for good.", line.summary())));
            }
            Some(_) => {}
        }
        Ok(())
    }

    pub fn snapshot_form(journal: &Journal) -> Form {
        let number = journal.lines.of_kind(Kind::Snapshot).count() + 1;
        Form::new(Action::Snapshot.id(), "Keep a snapshot", "Keep")
            .text("It holds your moves, and your place in them.")
            .field(Field::text(NAME, "Name", format!("Snapshot {number}")))
    }

    /// Acts on the answer to one of its forms.
    pub fn answer(
        &mut self,
        action: Action,
        answer: &Answer,
        journal: &mut Journal,
        play: &mut Play,
    ) {
        let name = || answer.values.text(NAME).trim().to_owned();
        match (action, self.subject.take()) {
            (Action::Snapshot, _) => {
                let progress = play.attempt.progress();
                journal
                    .lines
                    .keep(Line::named(Kind::Snapshot, Maker::Played, progress, name()));
            }
            (Action::Rename, Some(id)) => journal.lines.rename(&id, name()),
            (Action::Delete, Some(id)) => journal.remove(&id, &mut play.attempt),
            _ => {}
        }
    }
}

/// A line as it is put in play. Reaching the end of a solution again is no new win.
pub fn loaded(line: &Line) -> Progress {
    let recorded = line.progress.recorded || line.kind == Kind::Solution;
    Progress {
        recorded,
        ..line.progress.clone()
    }
}

/// The lines but for the automatic ones that a named one holds, and the one left that is in play.
fn shown(journal: &Journal) -> Vec<&Line> {
    let lines = journal.lines.all();
    let named = || lines.iter().filter(|it| !it.kind.is_automatic());
    let is_held = |line: &Line| {
        line.kind.is_automatic() && named().any(|it| it.covers(line))
            || line.kind == Kind::Left && journal.current.covers(line)
    };
    lines.iter().filter(|line| !is_held(line)).collect()
}

fn actions(cx: &Context) -> impl Iterator<Item = Command> + use<> {
    let copy = (!cx.is_kiosk()).then_some(Action::CopyLine);
    [Some(Action::Rename), copy, Some(Action::Delete)]
        .into_iter()
        .flatten()
        .map(Action::command)
}
