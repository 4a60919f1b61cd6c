//! Blocks and the whole level, to and from the clipboard.

use pegboard_sdk::prelude::{Context, Result, t};
use pegboard_sokoban_rules::Board;
use pegboard_sokoban_rules::files::{self, limits};

use super::block::Block;
use super::canvas::{Canvas, is_too_large};

/// The block that was last copied, with its text. Text has no room for its empty edges or numbers.
#[derive(Default)]
pub struct Clipboard(Option<(String, Block)>);

impl Clipboard {
    pub fn copy(&mut self, block: &Block, canvas: &Canvas, cx: &mut Context) {
        let text = Some(block.board(canvas).to_string()).filter(|it| !it.is_empty());
        let text = text.unwrap_or("-\n".into());
        cx.copy(&text);
        self.0 = Some((text, block.copy()));
    }

    /// The block that some text stands for: bare rows, or the first level in it.
    pub fn paste(&self, text: &str, canvas: &Canvas) -> Result<Block> {
        if let Some((_, block)) = self.0.iter().find(|it| it.0.lines().eq(text.lines())) {
            return Ok(block.copy());
        }
        let level = files::read_text(text, "", canvas.variant).ok();
        let level = level.and_then(|it| it.levels.into_iter().next()?.board.ok());
        let is_short = text.len() <= limits::SIDE;
        let bare =
            || Board::parse(text.lines().filter(|_| is_short), canvas.variant.grounds()).ok();
        match level.or_else(bare).filter(|it| it.area() > 0) {
            None => Err(t!("clipboard-no-level").into()),
            Some(board) if is_too_large(&board) => Err(t!("clipboard-too-large").into()),
            Some(board) => Ok(Block::of(&board, canvas)),
        }
    }
}
