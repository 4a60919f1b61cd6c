//! A level in play, together with its aids.

use pegboard_sdk::prelude::{Context, Controls, Input, Result, Scene};

use crate::aids::Aids;
use crate::play::Play;

pub struct Session {
    pub play: Play,
    aids: Aids,
}

impl Session {
    pub fn new(play: Play, cx: &mut Context) -> Self {
        Self {
            aids: Aids::new(&play, cx),
            play,
        }
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.play.draw(scene, cx);
        self.aids.draw(&self.play, scene, cx);
    }

    /// Adds everything round the board. After a win, the message offers the command `onward`.
    pub fn controls(&self, controls: Controls, onward: &str, cx: &Context) -> Controls {
        let controls = self
            .aids
            .controls(self.play.controls(controls, cx), &self.play, cx);
        controls.message(
            self.aids
                .message()
                .unwrap_or_else(|| match self.play.message() {
                    message if self.play.history.is_won() => message.action(onward),
                    message => message,
                }),
        )
    }

    /// Stops whatever needs ticks, before something else takes them over.
    pub fn pause(&mut self) {
        self.play.rest();
        self.aids.stop_search();
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Result {
        self.play.input(input, cx);
        // A search must not report on a position that has just been left.
        self.aids.review(&self.play, cx);
        let result = self.aids.input(input, &mut self.play, cx);
        self.aids.review(&self.play, cx);
        result
    }
}
