//! The editor's buttons, figures and message.

use pegboard_sdk::controls::Progress;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Ground, Tile, Unplayable};

use super::brush::Brush;
use super::canvas::Canvas;
use super::pen::{BRUSHES, GROUND, Pen, TOOLS, Tool};
use crate::about::setting;
use crate::action::Action;
use crate::library::Draft;
use crate::library::puzzle::name;
use crate::words::{count, listed};

/// `check` is how far the solver has got, if it is at work.
pub fn controls(
    draft: &Draft,
    canvas: &Canvas,
    pen: &Pen,
    check: Option<Progress>,
    cx: &Context,
) -> Controls {
    let level = &draft.level;
    let having = |has: fn(Tile) -> bool| canvas.tiles().values().filter(|it| has(it.tile)).count();
    let controls = Controls::new()
        .title(name(&level.title, None), listed(["Editor", &level.author]))
        .status("Crates", having(Tile::has_crate))
        .status("Goals", having(Tile::has_goal))
        .commands(commands(canvas, check.is_some(), cx))
        .commands(BRUSHES.map(|(action, brush)| action.command().checked(is_held(brush, pen))))
        .commands(canvas.variant.grounds().iter().map(|it| ground(it, pen)))
        .command(Action::Number.command())
        .commands(TOOLS.map(|(action, tool)| action.command().checked(pen.tool == Some(tool))))
        .commands(blocks(canvas, pen));
    let controls = match pen.number {
        0 => controls,
        number => controls.status("Number", number),
    };
    match check {
        None if pen.block.is_some() => controls.message(
            (fault(canvas).map(|it| Message::new(Tone::Warning, it)))
                .unwrap_or(
                    "Drag the block, or move it with Shift and the arrows. Escape lets go.".into(),
                )
                .action(Action::Turn.id())
                .action(Action::Mirror.id()),
        ),
        None => controls.message(message(draft, canvas)),
        Some(progress) => controls
            .message(Message::from("Looking for a solution…").action(Action::StopSearch.id()))
            .progress(progress),
    }
}

fn is_held(brush: Brush, pen: &Pen) -> bool {
    let is_it = brush == pen.brush || (brush, pen.brush) == (Brush::Player, Brush::Teammate);
    is_it && pen.tool != Some(Tool::Select)
}

/// The commands for the block, or without one for the whole level.
fn blocks(canvas: &Canvas, pen: &Pen) -> [Command; 5] {
    let has_block = pen.block.is_some();
    let command = |action: Action, verb| {
        let noun = if has_block { "block" } else { "level" };
        let command = action.labelled(&format!("{verb} {noun}")).group("Block");
        command.enabled(!canvas.tiles().is_empty(), "Nothing is drawn yet.")
    };
    [
        Action::Cut
            .command()
            .group("Block")
            .enabled(has_block, "Select a block first."),
        command(Action::CopyLevel, "Copy"),
        Action::Paste.labelled("Paste block").group("Block"),
        command(Action::Turn, "Turn"),
        command(Action::Mirror, "Mirror"),
    ]
}

fn ground(ground: &Ground, pen: &Pen) -> Command {
    Command::new(format!("{GROUND}{}", ground.symbol()), ground.name())
        .icon(Icon::Shapes)
        .group("Paint")
        .place(Place::Panel)
        .checked(is_held(Brush::Ground(ground.symbol()), pen))
}

fn commands(canvas: &Canvas, is_checking: bool, cx: &Context) -> Vec<Command> {
    let fault = fault(canvas);
    let valid = |it: Action| {
        it.command()
            .enabled(fault.is_none(), fault.clone().unwrap_or_default())
    };
    // The actions that are shared with a level in play have buttons of their own here.
    let own = |it: Action, label, icon, group| Command::new(it.id(), label).icon(icon).group(group);
    let [can_undo, can_redo] = canvas.can_step();
    let mut commands = vec![
        Action::CloseEditor.command(),
        own(Action::Undo, "Undo", Icon::Undo, "History")
            .shortcut("Ctrl+Z")
            .shortcut("U")
            .enabled(can_undo, "There is nothing to undo."),
        own(Action::Redo, "Redo", Icon::Redo, "History")
            .shortcut("Ctrl+Y")
            .shortcut("Ctrl+Shift+Z")
            .shortcut("Y")
            .enabled(can_redo, "There is nothing to redo."),
        valid(Action::StartTrial),
    ];
    if is_checking {
        let stop = Action::StopSearch.command();
        commands.push(stop.group("Try").place(Place::Toolbar));
    } else if cx.settings().flag(setting::SOLVER) {
        commands.push(valid(Action::Check));
    }
    let keep = Action::Keep.command();
    commands.extend([
        Action::Name.command(),
        keep.enabled(!canvas.tiles().is_empty(), "There is nothing to save yet."),
        valid(Action::ExportLevel),
    ]);
    commands
}

fn message(draft: &Draft, canvas: &Canvas) -> Message {
    match (fault(canvas), draft.par()) {
        _ if canvas.tiles().is_empty() => {
            "Drag to lay floor: the walls build themselves. The other button erases.".into()
        }
        (Some(fault), _) => Message::new(Tone::Warning, fault),
        (None, None) => Message::from("The level is ready to try.").action(Action::StartTrial.id()),
        (None, Some(par)) => {
            let text = format!("The level is solved in {}.", count(par, "push"));
            Message::new(Tone::Success, text).action(Action::Keep.id())
        }
    }
}

/// Why the level cannot be played yet.
fn fault(canvas: &Canvas) -> Option<String> {
    Some(match canvas.fault()?.0 {
        Unplayable::NotEnclosed(_) => {
            "Not playable yet: the player can walk out past the mark.".into()
        }
        Unplayable::NoCrates => {
            "Not playable yet: there is no crate within the player's walls.".into()
        }
        &Unplayable::Unequal { crates, goals } => {
            let (crates, goals) = (count(crates, "crate"), count(goals, "goal"));
            format!("Not playable yet: the player can reach {crates} but {goals}.")
        }
        Unplayable::SpareCrate(_, number) => {
            format!("Not playable yet: the marked crate needs a goal numbered {number}.")
        }
        Unplayable::SpareGoal(_, number) => {
            format!("Not playable yet: the marked goal needs a crate numbered {number}.")
        }
        cause => format!("Not playable yet: {cause}."),
    })
}
