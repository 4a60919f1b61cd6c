//! Draws the game.

mod art;
mod board;
mod fact;
mod review;
mod tray;

use pegboard_sdk::prelude::*;

use self::art::Art;
use crate::coach::Review;
use crate::layout::Layout;
use crate::options::Symbols;
use crate::pointer::Hand;
use crate::turn::Turn;

/// The layers, from the back.
const CASE: u8 = 0;
const HIGHLIGHTS: u8 = 1;
const HOLES: u8 = 2;
const PIECES: u8 = 3;
const HAND: u8 = 4;

/// Milliseconds that a highlight takes to move.
const GLIDE: u32 = 110;

/// What every part of the drawing needs.
struct View<'a> {
    turn: Turn<'a>,
    hand: &'a Hand,
    cx: &'a Context,
    layout: Layout,
    art: Art,
}

pub fn draw(turn: Turn, hand: &Hand, scene: &mut Scene, cx: &Context) {
    let view = View {
        turn,
        hand,
        cx,
        layout: Layout::new(turn.round.setup),
        art: Art::new(scene, Symbols::chosen(cx)),
    };
    if let Review::Open(verdicts) = turn.coach.review() {
        return view.review(scene, verdicts);
    }
    scene.bounds(view.layout.bounds());
    view.board(scene);
    view.tray(scene);
    view.fact(scene);
    if let Some(drag) = hand.drag
        && let Some(at) = drag.carried
    {
        scene.layer(HAND);
        scene
            .add(view.art.peg(drag.peg))
            .at(at)
            .scale(1.2)
            .key("carried");
    }
}
