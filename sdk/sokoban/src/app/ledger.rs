//! A level's lines as the player sees them: rows in the side panel, and a list of them all.

use pegboard_sdk::controls::{Row, Rows};
use pegboard_sdk::dialog::Answer;
use pegboard_sdk::language::english;
use pegboard_sdk::language::number;
use pegboard_sdk::prelude::*;

use super::journal::Journal;
use crate::action::Action;
use crate::art;
use crate::play::Play;
use crate::words::listed;
use crate::work::import::ALIAS;
use crate::work::{Kind, Line, Maker, Progress};

/// The most rows in the panel.
const ROWS: usize = 6;

/// The key of the field that names a line.
const NAME: &str = "name";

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
            Row::new(Action::Lines.id(), t!("all-lines", count = lines.len()), "")
                .icon(Icon::Browse)
        });
        let rows = Rows::new(
            t!("group-lines-and-solutions"),
            few.iter().map(row).chain(more),
        );
        controls
            .rows(actions(cx).fold(rows, Rows::action))
            .commands([
                Action::Lines
                    .command()
                    .enabled(!lines.is_empty(), t!("no-lines")),
                Action::Snapshot
                    .command()
                    .enabled(!current.letters.is_empty(), t!("no-moves")),
            ])
    }

    pub fn browse(&mut self, journal: &Journal, cx: &mut Context) {
        self.listed = shown(journal).iter().map(|line| line.id.clone()).collect();
        let list = List::new(Action::Lines.id(), t!("group-lines-and-solutions")).section(
            Section::new(t!("group-lines-and-solutions"), self.listed.len()),
        );
        let current = shown(journal)
            .iter()
            .position(|it| it.letters == journal.current.letters);
        cx.browse(actions(cx).fold(list.selected(0, current.unwrap_or(0)), List::action));
    }

    /// The id of the line at `index` of the list.
    pub fn listed(&self, index: usize) -> Result<String> {
        Ok(self
            .listed
            .get(index)
            .ok_or_else(|| t!("line-gone"))?
            .clone())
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
        let runs = t!("count-runs", runs = replay.scores.runs);
        let focus = t!("count-focus", focus = replay.scores.focus);
        let figures = listed([&*line.summary(), &runs, &focus]);
        let origin = if line.is_assisted() && line.maker == Maker::Played {
            t!("origin-helped")
        } else {
            line.maker.label()
        };
        let entry = Entry::new(
            line.title(),
            format!("{}/{} · {origin}", number(line.moves), number(line.pushes)),
        );
        let note = |note: &String| match note.strip_prefix(ALIAS) {
            Some(name) => t!("also-named", name),
            None => note.clone(),
        };
        let notes = Vec::from_iter(line.notes.iter().map(note));
        let description = listed([&figures].into_iter().chain(&notes).map(String::as_str));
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
        let line = journal.lines.get(id).ok_or_else(|| t!("line-gone"))?;
        self.subject = Some(id.into());
        match action {
            None => play.load(&loaded(line), cx)?,
            Some(action @ Action::Rename) => {
                let form = Form::new(action.id(), t!("command-rename"), t!("command-rename"));
                cx.ask(form.field(Field::text(NAME, t!("line-name"), &line.name)));
            }
            Some(Action::CopyLine) => {
                cx.copy(&line.letters);
                cx.say(t!("copied-moves", moves = line.moves));
            }
            Some(action @ Action::Delete) => {
                let form = Form::new(
                    action.id(),
                    t!("delete-line", title = line.title()),
                    t!("command-delete"),
                );
                cx.ask(form.text(t!("delete-line-text", summary = line.summary())));
            }
            Some(_) => {}
        }
        Ok(())
    }

    pub fn snapshot_form(journal: &Journal) -> Form {
        Form::new(
            Action::Snapshot.id(),
            t!("snapshot-title"),
            t!("snapshot-accept"),
        )
        .text(t!("snapshot-text"))
        .field(Field::text(NAME, t!("line-name"), next_snapshot(journal)))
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
                // The name that was offered is the kit's own, and so is stored in English.
                let name = match name() {
                    name if name == next_snapshot(journal) => english(|| next_snapshot(journal)),
                    name => name,
                };
                journal
                    .lines
                    .keep(Line::named(Kind::Snapshot, Maker::Played, progress, name));
            }
            (Action::Rename, Some(id)) => journal.lines.rename(&id, name()),
            (Action::Delete, Some(id)) => journal.remove(&id, &mut play.attempt),
            _ => {}
        }
    }
}

fn next_snapshot(journal: &Journal) -> String {
    let number = journal.lines.of_kind(Kind::Snapshot).count() + 1;
    t!("snapshot-number", number = number.to_string())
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
