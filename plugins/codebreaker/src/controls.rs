//! The commands, figures and message round the board.

mod message;

use pegboard_sdk::language;
use pegboard_sdk::prelude::*;

use self::message::message;
use crate::action::Action;
use crate::coach::Review;
use crate::level::Level;
use crate::options::{self, Mode};
use crate::round::Phase;
use crate::turn::Turn;
use crate::{number, words};

pub fn controls(turn: Turn, cx: &Context) -> Controls {
    let setup = turn.round.setup;
    let mut subtitle = setup.description();
    if let Some(number) = turn.round.number {
        subtitle += "\n";
        subtitle += &t!("game-number", number = number.to_string());
    }
    let offered = Action::all().filter(|&action| is_offered(action, turn, cx));
    let placed = |action| command(action, turn, cx).place(place(action, turn, cx));
    let is_under_way = !turn.round.clues().is_empty() && !turn.round.is_over();
    let mut controls = Controls::new()
        .title(title(turn, cx), subtitle)
        .commands(offered.map(placed))
        .at_stake(is_under_way.then(|| t!("at-stake")))
        .message(message(turn, cx));
    // A kiosk would record giving up there, though only the player's own breaking has results.
    if setup.mode == Mode::Break || !cx.is_kiosk() {
        controls = controls.board(turn.round.board());
    }
    status(controls, turn, cx)
}

fn title(turn: Turn, cx: &Context) -> String {
    let setup = turn.round.setup;
    match setup.level() {
        _ if turn.round.is(number::daily(cx)) => Action::Daily.command().label,
        Some(level) => level.label(),
        None => Level::of(setup.rules).map_or_else(|| t!("name-custom"), Level::name),
    }
}

fn is_offered(action: Action, turn: Turn, cx: &Context) -> bool {
    let mode = turn.round.mode();
    match action {
        Action::New | Action::Submit | Action::Symbols => true,
        // Each of these can change the rules, which a kiosk keeps as they are.
        Action::Level(_) | Action::EnterNumber | Action::Daily | Action::Switch(_) => {
            !cx.is_kiosk()
        }
        Action::Pause | Action::Reveal | Action::Hold => mode == Mode::Break,
        Action::Undo | Action::Redo | Action::Fill | Action::Clear => mode != Mode::Mark,
        Action::Hint => mode == Mode::Break && cx.settings().flag(options::HINTS),
        Action::Review => {
            cx.settings().flag(options::REVIEW) || !matches!(turn.coach.review(), Review::Closed)
        }
        Action::Figures => matches!(turn.coach.review(), Review::Open(_)),
        Action::CheckMarks => mode == Mode::Mark,
        Action::CopyNumber => turn.round.number.is_some() && !cx.is_kiosk(),
    }
}

/// Where an action's button is. Until a newcomer has finished a game, the side panel has only the
/// three easiest presets.
fn place(action: Action, turn: Turn, cx: &Context) -> Place {
    let setup = turn.round.setup;
    let is_reviewing = matches!(turn.coach.review(), Review::Open(_));
    let is_newcomer = || {
        let mut boards = Level::ALL.map(Level::setup).into_iter().chain([setup]);
        setup.mode == Mode::Break && boards.all(|it| cx.standing(&it.id()).is_none())
    };
    match action {
        Action::Undo if setup.mode != Mode::Break => Place::Menu,
        Action::Switch(mode) if mode == setup.mode => Place::Menu,
        Action::Level(Level::Harder | Level::Hardest) | Action::Daily | Action::Switch(_)
            if is_newcomer() =>
        {
            Place::Menu
        }
        Action::Level(_) | Action::Daily | Action::Switch(_) if is_reviewing => Place::Menu,
        Action::Figures | Action::Level(_) | Action::Daily | Action::Switch(_) => Place::Panel,
        Action::New
        | Action::Pause
        | Action::Reveal
        | Action::Undo
        | Action::Fill
        | Action::Clear
        | Action::Hint
        | Action::Review
        | Action::CheckMarks => Place::Toolbar,
        Action::Submit
        | Action::Redo
        | Action::Hold
        | Action::Symbols
        | Action::EnterNumber
        | Action::CopyNumber => Place::Menu,
    }
}

fn command(action: Action, turn: Turn, cx: &Context) -> Command {
    let (round, mut command) = (turn.round, action.command());
    let idle = match round.phase() {
        Phase::Over(_) => t!("game-over"),
        _ if turn.clock.paused => t!("paused"),
        _ => t!("computer-playing"),
    };
    let drafting = |command: Command| command.enabled(turn.is_drafting(), &idle);
    let codes = match round.phase() {
        Phase::Hiding => round.rules().secrets(),
        _ => round.rules().guesses(),
    };
    match action {
        Action::Submit => {
            command.disabled = turn.unready();
            command
        }
        Action::Undo => {
            drafting(command).enabled(!turn.history.past.is_empty(), t!("nothing-to-undo"))
        }
        Action::Redo => {
            drafting(command).enabled(!turn.history.future.is_empty(), t!("nothing-to-redo"))
        }
        Action::Hint if turn.coach.fact().is_some() => {
            command.label = t!("show-guess");
            drafting(command)
        }
        Action::Hint | Action::Clear => drafting(command),
        Action::Fill => drafting(command).enabled(codes.repeating(), t!("no-repeats")),
        Action::Hold => {
            let hole = turn.draft.at_cursor();
            drafting(command)
                .enabled(hole.peg.is_some(), t!("nothing-to-hold"))
                .checked(hole.held)
        }
        Action::Pause => command
            .enabled(!round.is_over(), idle)
            .checked(turn.clock.paused),
        Action::Reveal => command.enabled(!round.is_over(), idle),
        Action::Review if matches!(turn.coach.review(), Review::Open(_)) => {
            command.label = t!("close-review");
            command.checked(true)
        }
        Action::Review => command
            .enabled(round.is_over(), t!("review-too-early"))
            .enabled(!round.clues().is_empty(), t!("no-guess"))
            .checked(false),
        Action::Figures => command.checked(turn.coach.shows_figures),
        Action::CheckMarks => command
            .enabled(!round.clues().is_empty(), t!("nothing-marked"))
            .enabled(turn.can_correct(), t!("review-is-open")),
        Action::Level(_) | Action::Daily | Action::Switch(_) => {
            let is_current = turn.is_playing(action, cx);
            command.leaves = !is_current;
            command.checked(is_current)
        }
        Action::New | Action::EnterNumber => command.leaves(),
        Action::Symbols | Action::CopyNumber => command,
    }
}

fn status(mut controls: Controls, turn: Turn, cx: &Context) -> Controls {
    let (round, setup) = (turn.round, turn.round.setup);
    let played = round.clues().len();
    let going = matches!(round.phase(), Phase::Guessing | Phase::Computing);
    let best = |metric| {
        cx.best(&setup.id(), metric)
            .filter(|_| round.mode() == Mode::Break)
    };
    let note = |best: Option<String>| best.map(|best| t!("best", best)).unwrap_or_default();
    controls = controls.status_with_note(
        t!("guess"),
        t!(
            "guess-of",
            row = played + usize::from(going),
            rows = setup.rows
        ),
        note(best(options::GUESSES).map(words::brief)),
    );
    if round.mode() == Mode::Break {
        let fastest = best(options::SECONDS).map(|seconds| words::time(seconds as u32));
        controls =
            controls.status_with_note(t!("time"), words::time(turn.clock.seconds()), note(fastest));
    }
    if turn.counts_codes(cx) && !turn.is_covered() {
        let left = language::number(round.remaining_after(played));
        controls = controls.status(t!("codes-left"), left);
    }
    if let Some(basis) = turn.coach.basis().filter(|_| turn.counts_codes(cx)) {
        let (method, note) = words::basis(basis, setup.rows);
        let label = if round.mode() == Mode::Break {
            t!("hint")
        } else {
            t!("strategy")
        };
        controls = controls.status_with_note(label, method, note);
    }
    if round.assisted {
        controls = controls.status(t!("result"), t!("assisted"));
    }
    controls
}
