//! The editor's buttons, figures and message.

use pegboard_sdk::controls::Progress;
use pegboard_sdk::language;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Ground, Unplayable, Variant};

use super::brush::Brush;
use super::canvas::{Canvas, Census};
use super::pen::{BRUSHES, GROUND, Pen, TOOLS, Tool};
use crate::about::setting;
use crate::action::Action;
use crate::library::Draft;
use crate::library::puzzle::name;
use crate::words::{listed, worded};

/// `check` is how far the solver has got, if it is at work.
pub fn controls(
    draft: &Draft,
    canvas: &Canvas,
    pen: &Pen,
    check: Option<Progress>,
    cx: &Context,
) -> Controls {
    let level = &draft.level;
    let Census { crates, goals, .. } = canvas.census();
    let controls = Controls::new()
        .title(
            name(&level.title, None),
            listed([&*t!("group-editor"), &worded(&level.author)]),
        )
        .status(t!("crates"), language::number(crates))
        .status(t!("goals"), language::number(goals))
        .commands(commands(canvas, check.is_some(), cx))
        .commands(BRUSHES.map(|(action, brush)| action.command().checked(is_held(brush, pen))))
        .commands(
            canvas
                .variant
                .grounds()
                .iter()
                .map(|it| ground(it, canvas.variant, pen)),
        )
        .command(Action::Number.command())
        .commands(TOOLS.map(|(action, tool)| action.command().checked(pen.tool == Some(tool))))
        .commands(blocks(canvas, pen))
        .commands(cx.has_reader().then(|| Action::Look.command()));
    let controls = match pen.number {
        0 => controls,
        number => controls.status(t!("number"), number),
    };
    match check {
        None if pen.block.is_some() => controls.message(
            (fault(canvas).map(|it| Message::new(Tone::Warning, it)))
                .unwrap_or(t!("block-held").into())
                .action(Action::Turn.id())
                .action(Action::Mirror.id()),
        ),
        None => controls.message(message(draft, canvas)),
        Some(progress) => controls
            .message(Message::from(t!("searching")).action(Action::StopSearch.id()))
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
    let command = |action: Action, for_block, for_level| {
        let command = action
            .labelled(if has_block { for_block } else { for_level })
            .group(t!("group-block"));
        command.enabled(!canvas.tiles().is_empty(), t!("nothing-drawn"))
    };
    [
        Action::Cut
            .command()
            .group(t!("group-block"))
            .enabled(has_block, t!("no-block")),
        command(
            Action::CopyLevel,
            t!("copy-block"),
            t!("command-copy-level"),
        ),
        Action::Paste
            .labelled(t!("paste-block"))
            .group(t!("group-block")),
        command(Action::Turn, t!("turn-block"), t!("turn-level")),
        command(Action::Mirror, t!("mirror-block"), t!("mirror-level")),
    ]
}

fn ground(ground: &Ground, variant: Variant, pen: &Pen) -> Command {
    let name = variant.translate(ground.name());
    Command::new(format!("{GROUND}{}", ground.symbol()), name)
        .icon(Icon::Shapes)
        .group(t!("group-paint"))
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
        own(
            Action::Undo,
            t!("command-undo"),
            Icon::Undo,
            t!("group-history"),
        )
        .shortcut("Ctrl+Z")
        .shortcut("U")
        .enabled(can_undo, t!("nothing-to-undo")),
        own(
            Action::Redo,
            t!("command-redo"),
            Icon::Redo,
            t!("group-history"),
        )
        .shortcut("Ctrl+Y")
        .shortcut("Ctrl+Shift+Z")
        .shortcut("Y")
        .enabled(can_redo, t!("nothing-to-redo")),
        valid(Action::StartTrial),
    ];
    if is_checking {
        let stop = Action::StopSearch.command();
        commands.push(stop.group(t!("group-try")).place(Place::Toolbar));
    } else if cx.settings().flag(setting::SOLVER) {
        commands.push(valid(Action::Check));
    }
    let keep = Action::Keep.command();
    commands.extend([
        Action::Name.command(),
        keep.enabled(!canvas.tiles().is_empty(), t!("nothing-to-save")),
        valid(Action::ExportLevel),
    ]);
    commands
}

fn message(draft: &Draft, canvas: &Canvas) -> Message {
    match (fault(canvas), draft.par()) {
        _ if canvas.tiles().is_empty() => t!("editor-begin").into(),
        (Some(fault), _) => Message::new(Tone::Warning, fault),
        (None, None) => Message::from(t!("editor-ready")).action(Action::StartTrial.id()),
        (None, Some(par)) => {
            let text = t!("editor-solved", pushes = par);
            Message::new(Tone::Success, text).action(Action::Keep.id())
        }
    }
}

/// Why the level cannot be played yet.
fn fault(canvas: &Canvas) -> Option<String> {
    Some(match canvas.fault()?.0 {
        Unplayable::NotEnclosed(_) => {
            t!("unready-open")
        }
        Unplayable::NoCrates => {
            t!("unready-no-crate")
        }
        &Unplayable::Unequal { crates, goals } => {
            t!("unready-unequal", crates, goals)
        }
        Unplayable::SpareCrate(_, number) => {
            t!("unready-spare-crate", number = number.to_string())
        }
        Unplayable::SpareGoal(_, number) => {
            t!("unready-spare-goal", number = number.to_string())
        }
        cause => t!("unready", cause = cause.to_string()),
    })
}
