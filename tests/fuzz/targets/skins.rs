//! Pictures that are given as skins.

#![no_main]

use pegboard_sdk::prelude::File;
use pegboard_sokoban::{Driver, Edition, Sokoban, Squares, Tiling};

struct Room;

impl Edition for Room {
    const TILING: &dyn Tiling = &Squares;
    const COLLECTIONS: &[&str] = &["######\n#@$.*#\n######"];
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut game = Driver::<Sokoban<Room>>::start();
    for start in [&b"BM"[..], b""] {
        game.command("skin");
        game.pick_file(File::new("skin", [start, bytes].concat()));
        game.press("Right U");
    }
});
