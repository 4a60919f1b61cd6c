//! What a game may change besides its floor.

use std::fmt;

use pegboard_language::Catalog;

use crate::ground::Ground;
use crate::position::Obstacle;
use crate::state::State;
use crate::tiling::{Spot, Tiling};

/// How a game differs from plain Sokoban, on whatever [`Tiling`].
///
/// Each method but the first two has plain Sokoban as its default. They must depend on nothing but
/// their arguments, since undo, saves and the solver all replay them. Players' saves and results
/// depend on them too, so keep them once the game is published.
pub trait Rules: Send + Sync {
    /// The game's name, as the `Game:` property of a level file spells it.
    fn name(&self) -> &'static str;

    /// What a player who knows Sokoban needs to be told, in a sentence or two.
    fn help(&self) -> &'static str;

    /// The file extensions that mean this game, in lower case and without the dot.
    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }

    /// The kinds of floor that levels may have besides the plain one.
    fn grounds(&self) -> &'static [Ground] {
        &[]
    }

    /// The cell that a step to `outside` leads to, where that lies beyond the level's `extent`.
    /// Some step from there must lead back. With `None`, the level needs a wall here.
    fn wrap(&self, outside: Spot, extent: Extent) -> Option<Spot> {
        let _ = (outside, extent);
        None
    }

    /// Makes the player's step in the direction with this letter: on squares `l`, `r`, `u` or `d`.
    /// It counts as a push if it moves or removes a crate. After an error, whatever it changed is
    /// put back.
    ///
    /// ```
    /// # use pegboard_sokoban_rules::{Ground, Obstacle, State};
    /// const ARROW: Ground = Ground::new('!', "Rightwards only");
    /// const PORTAL: Ground = Ground::new('%', "Portal");
    ///
    /// fn step(state: &mut State, letter: char) -> Result<(), Obstacle> {
    ///     let from = state.player();
    ///     if state.is(from, &ARROW) && letter != 'r' {
    ///         return Err(Obstacle::Rule("the arrow points another way"));
    ///     }
    ///     state.walk_or_push(letter)?;
    ///     // A crate behind the player is pulled along.
    ///     if let Some(behind) = state.previous(from, letter).filter(|&it| state.has_crate(it)) {
    ///         state.move_crate(behind, from)?;
    ///     }
    ///     // A portal leads to any other that is free.
    ///     let exit = state.cells().find(|&it| state.is(it, &PORTAL) && state.is_free(it));
    ///     match exit.filter(|_| state.is(state.player(), &PORTAL)) {
    ///         Some(exit) => state.move_player(exit),
    ///         None => Ok(()),
    ///     }
    /// }
    /// ```
    fn step(&self, state: &mut State, letter: char) -> Result<(), Obstacle> {
        state.walk_or_push(letter).map(drop)
    }

    /// Whether the level is won. One that starts so needs a push first.
    fn is_won(&self, state: &State) -> bool {
        state.are_goals_filled()
    }

    /// Whether a level may have more crates than goals.
    fn allows_spare_crates(&self) -> bool {
        false
    }

    /// Promises that `step`, `is_won` and `allows_spare_crates` are left as they are. The first two
    /// are then never called, and the game gets plain Sokoban's warnings and far stronger solver.
    fn moves_plainly(&self) -> bool {
        false
    }
}

/// The rectangle round the symbols of a level's text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extent {
    /// Its top left corner.
    pub first: Spot,
    /// Its height.
    pub rows: i32,
    /// Its width.
    pub columns: i32,
}

impl Extent {
    /// The rectangle round some spots.
    #[doc(hidden)]
    pub fn round(spots: impl Iterator<Item = Spot>) -> Self {
        let widen = |[first, last]: [Spot; 2], [spot, _]: [Spot; 2]| {
            [
                Spot::new(first.row.min(spot.row), first.column.min(spot.column)),
                Spot::new(last.row.max(spot.row), last.column.max(spot.column)),
            ]
        };
        let corners = spots.map(|spot| [spot; 2]).reduce(widen);
        corners.map_or_else(Self::default, |[first, last]| Self {
            first,
            rows: last.row - first.row + 1,
            columns: last.column - first.column + 1,
        })
    }

    /// Whether a spot lies within it.
    pub fn contains(self, spot: Spot) -> bool {
        (0..self.rows).contains(&(spot.row - self.first.row))
            && (0..self.columns).contains(&(spot.column - self.first.column))
    }
}

/// One game of the family: a tiling, and any rules of its own.
#[derive(Clone, Copy)]
pub struct Variant {
    /// Its floor.
    pub tiling: &'static dyn Tiling,
    /// How it differs from plain Sokoban.
    pub rules: Option<&'static dyn Rules>,
    /// The translations of its rules' words and of its levels' texts.
    pub messages: Option<&'static Catalog>,
}

impl Variant {
    /// The game's name in level files.
    pub fn name(self) -> &'static str {
        self.rules.map_or_else(|| self.tiling.name(), Rules::name)
    }

    /// The file extensions that mean this game.
    pub fn extensions(self) -> &'static [&'static str] {
        (self.rules).map_or_else(|| self.tiling.extensions(), Rules::extensions)
    }

    /// Its kinds of floor.
    pub fn grounds(self) -> &'static [Ground] {
        self.rules.map_or(&[], Rules::grounds)
    }

    /// The kind of floor that is written as `symbol` where it is bare.
    pub fn ground(self, symbol: char) -> Option<&'static Ground> {
        self.grounds().iter().find(|it| it.symbol() == symbol)
    }

    /// One of the game's own English texts, in the player's language.
    pub fn translate(self, text: &str) -> String {
        (self.messages).map_or_else(|| text.into(), |it| it.translate(text))
    }

    /// Where a step leads in a level of this extent.
    #[inline]
    pub(crate) fn step(self, from: Spot, letter: char, extent: Extent) -> Option<Spot> {
        let to = self.tiling.step(from, letter)?;
        let rules = self.rules.filter(|_| !extent.contains(to));
        Some(rules.and_then(|it| it.wrap(to, extent)).unwrap_or(to))
    }
}

impl From<&'static dyn Tiling> for Variant {
    fn from(tiling: &'static dyn Tiling) -> Self {
        Self {
            tiling,
            rules: None,
            messages: None,
        }
    }
}

impl<T: Tiling> From<&'static T> for Variant {
    fn from(tiling: &'static T) -> Self {
        Self::from(tiling as &dyn Tiling)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
