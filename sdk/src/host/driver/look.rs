//! What a test can see.

use std::collections::BTreeMap;

use super::Driver;
use crate::Game;
use crate::controls::Controls;
use crate::dialog::{Entry, Form, List};
use crate::file::File;
use crate::geometry::{Point, Rect};
use crate::protocol::{Owner, Setup};
use crate::scene::Item;
use crate::score::Score;
use crate::shape::{Outline, Shape};
use crate::speech::Region;

impl<G: Game> Driver<G> {
    /// The game itself.
    pub fn game(&self) -> &G {
        (self.bench.server.game)
            .as_ref()
            .expect("a driver always has a game")
    }

    /// The controls.
    pub fn controls(&self) -> &Controls {
        self.session.controls()
    }

    /// The text of the message, which is empty if there is none.
    pub fn message(&self) -> &str {
        self.controls()
            .message
            .as_ref()
            .map_or("", |message| &message.text)
    }

    /// The figure labelled `label`.
    pub fn status(&self, label: &str) -> &str {
        let found = self
            .controls()
            .status
            .iter()
            .find(|status| status.label == label);
        &found
            .unwrap_or_else(|| panic!("there is no status `{label}`"))
            .value
    }

    /// The board in words, once the driver [listens](Self::listen).
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// What the game has announced since this was last called, joined by spaces.
    pub fn heard(&mut self) -> String {
        std::mem::take(&mut self.heard).join(" ")
    }

    /// The scene's bounds.
    pub fn bounds(&self) -> Rect {
        self.board.bounds
    }

    /// The point that the scene asks to have kept in view.
    pub fn followed(&self) -> Option<Point> {
        self.board.followed
    }

    /// Everything on the board, from the back.
    pub fn items(&self) -> Vec<&Item> {
        let mut items: Vec<&Item> = self.board.items.values().collect();
        items.sort_by_key(|item| (item.layer, item.order));
        items
    }

    /// The item that was given `key`.
    pub fn item(&self, key: impl std::hash::Hash) -> Option<&Item> {
        self.board.items.get(&Item::id_of(key))
    }

    /// The shapes that `item` shows, its symbol's included.
    pub fn shapes<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Shape> {
        let symbol = item
            .drawing
            .symbol
            .and_then(|symbol| self.board.symbols.get(&symbol));
        symbol.into_iter().flatten().chain(&item.drawing.shapes)
    }

    /// All the text on the board, from the back.
    pub fn texts(&self) -> Vec<&str> {
        let shapes = self.items().into_iter().flat_map(|item| self.shapes(item));
        shapes
            .filter_map(|shape| match &shape.outline {
                Outline::Text(text) => Some(text.content.as_str()),
                _ => None,
            })
            .collect()
    }

    /// How many items the last input made the game send.
    pub fn items_sent(&self) -> usize {
        self.board.sent
    }

    /// Whether the game has asked for a tick. One that has not uses no CPU.
    pub fn is_awake(&self) -> bool {
        self.session.wake_at().is_some()
    }

    /// The autosave.
    pub fn save(&self) -> &str {
        self.session.save()
    }

    /// The results recorded since the launch.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// What the host keeps for the next launch: settings, store and standings.
    pub fn setup(&self) -> &Setup {
        &self.session.store.setup
    }

    /// The player's records whose keys start with `prefix`.
    pub fn records(&self, prefix: &str) -> BTreeMap<String, String> {
        self.session.store.under(Owner::Player, prefix)
    }

    /// The shared records whose keys start with `prefix`.
    pub fn shared_records(&self, prefix: &str) -> BTreeMap<String, String> {
        self.session.store.under(Owner::Everyone, prefix)
    }

    /// The open form.
    pub fn form(&self) -> Option<&Form> {
        self.form.as_ref()
    }

    /// The open list.
    pub fn list(&self) -> Option<&List> {
        self.list.as_ref()
    }

    /// One entry of the open list.
    pub fn entry(&mut self, section: usize, index: usize) -> Entry {
        let from = self
            .list()
            .expect("no list is open")
            .position(section, index);
        let entries = self.bench.ask(&mut self.session, |it| it.entries(from, 1));
        entries.expect("the game failed").remove(0)
    }

    /// Whether the game has asked the player to choose a file or a folder.
    pub fn wants_file(&self) -> bool {
        self.wants_file
    }

    /// The files that the game has offered.
    pub fn exports(&self) -> &[File] {
        &self.exports
    }

    /// What the host has told the player since the launch, such as that a key is too long to store.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// The text on the clipboard.
    pub fn clipboard(&self) -> &str {
        &self.clipboard
    }
}
