//! The saved game.

use codebreaker_search::{Clue, Code, Colour};
use pegboard_sdk::prelude::*;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::draft::Draft;
use crate::history::History;
use crate::options::{Mode, Setup};
use crate::round::{Phase, Round};
use crate::turn::Turn;
use crate::words::sentence;

const VERSION: u32 = 1;
/// Stands for an empty hole.
const EMPTY: char = '.';

/// A draft and its held places.
type Row = (String, Vec<usize>);

#[derive(Serialize, Deserialize)]
struct Stored {
    mode: Mode,
    pegs: usize,
    colours: usize,
    repeats: String,
    rows: usize,
    /// Text, because TOML's integers stop short of the largest seed.
    number: Option<String>,
    secret: Option<String>,
    /// Each row played, such as `1123=1,2`.
    clues: Vec<String>,
    /// The row being put together, such as `12.4`.
    draft: String,
    /// The places of its held pegs, from 1.
    held: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Row>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Row>,
    seconds: u32,
    paused: bool,
    gave_up: bool,
    assisted: bool,
}

pub fn write(turn: Turn) -> Result<String> {
    let (round, (draft, held)) = (turn.round, row(turn.draft));
    let rules = round.rules();
    let stored = Stored {
        mode: round.mode(),
        pegs: rules.pegs(),
        colours: rules.colours(),
        repeats: rules.repeats().name().into(),
        rows: round.setup.rows,
        number: round.number.map(|number| number.to_string()),
        secret: round.secret.map(|secret| secret.to_string()),
        clues: round.clues().iter().map(Clue::to_string).collect(),
        draft,
        held,
        undo: turn.history.past.iter().map(row).collect(),
        redo: turn.history.future.iter().map(row).collect(),
        seconds: turn.clock.seconds(),
        paused: turn.clock.paused,
        gave_up: round.gave_up,
        assisted: round.assisted,
    };
    save::encode(VERSION, &stored)
}

fn row(draft: &Draft) -> Row {
    let holes = &draft.holes;
    let pegs = holes
        .iter()
        .map(|hole| hole.peg.map_or(EMPTY, Colour::digit));
    let held = (1..=holes.len()).filter(|place| holes[place - 1].held);
    (pegs.collect(), held.collect())
}

pub fn read(text: &str) -> Result<(Round, Draft, History, Clock)> {
    let stored: Stored = save::decode(VERSION, text)?;
    let damaged = |cause: String| sentence(t!("damaged", cause)).into();
    stored.parts().map_err(|error| damaged(error.to_string()))
}

impl Stored {
    fn parts(&self) -> Result<(Round, Draft, History, Clock)> {
        let round = self.round()?;
        let paused = self.paused && round.phase() == Phase::Guessing;
        let draft = self.draft(&self.draft, &self.held)?;
        let drafts = |rows: &[Row]| -> Result<_> {
            rows.iter()
                .map(|(pegs, held)| self.draft(pegs, held))
                .collect()
        };
        let mut history = History::new(&draft);
        (history.past, history.future) = (drafts(&self.undo)?, drafts(&self.redo)?);
        Ok((
            round,
            draft,
            history,
            Clock::stopped_at(self.seconds, paused),
        ))
    }

    fn round(&self) -> Result<Round> {
        let setup = Setup::new(self.pegs, self.colours, &self.repeats, self.rows, self.mode)?;
        let mut round = Round::new(setup);
        let number = self.number.as_deref().map(str::parse).transpose();
        round.number = number.map_err(|_| t!("damaged-number"))?;
        round.secret = match (self.mode, &self.secret) {
            (Mode::Mark, _) => None,
            (_, Some(secret)) => Some(setup.rules.secrets().check(secret.parse::<Code>()?)?),
            (Mode::Watch, None) if self.clues.is_empty() => None,
            (_, None) => return Err(t!("damaged-secret").into()),
        };
        for (row, clue) in self.clues.iter().enumerate() {
            let clue: Clue = clue.parse()?;
            setup.rules.guesses().check(clue.guess)?;
            if round.is_over() || row == setup.rows {
                return Err(t!("damaged-extra-row", row = row + 1).into());
            }
            if round.secret.is_some_and(|secret| !clue.allows(secret)) {
                return Err(t!("damaged-marks", row = row + 1).into());
            }
            round.record(row, clue);
        }
        round.gave_up = self.gave_up && self.mode == Mode::Break;
        round.assisted = self.assisted;
        Ok(round)
    }

    fn draft(&self, pegs: &str, held: &[usize]) -> Result<Draft> {
        let unfit = || t!("damaged-draft", pegs = format!("{pegs:?}"));
        if pegs.chars().count() != self.pegs {
            return Err(unfit().into());
        }
        let mut draft = Draft::new(self.pegs);
        for (place, digit) in pegs
            .chars()
            .enumerate()
            .filter(|&(_, digit)| digit != EMPTY)
        {
            let peg = Colour::from_digit(digit).filter(|peg| peg.index() < self.colours);
            draft.holes[place].peg = Some(peg.ok_or_else(unfit)?);
            draft.holes[place].held = held.contains(&(place + 1));
        }
        let gap = draft.holes.iter().position(|hole| hole.peg.is_none());
        draft.cursor = gap.unwrap_or(self.pegs - 1);
        Ok(draft)
    }
}
