//! Skins.

use pegboard_sdk::prelude::*;
use pegboard_sdk::shape::Outline;

use crate::sample::{HEXAGONS, SQUARES, SampleGame};

/// Each tile has a colour of its own.
fn colour(side: u32) -> impl Fn(u32, u32) -> [u8; 3] {
    move |x, y| [(x / side * 40) as u8, (y / side * 25) as u8, 7]
}

fn pixels(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    (0..width * height)
        .flat_map(|at| colour(at % width, at / width))
        .collect()
}

fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels(width, height, colour))
        .unwrap();
    bytes
}

/// Its rows run upwards, in blue, green and red. A width that is a multiple of 4 needs no padding.
fn bmp(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let data = pixels(width, height, |x, y| {
        let [red, green, blue] = colour(x, height - 1 - y);
        [blue, green, red]
    });
    let header = [
        54 + data.len() as u32,
        0,
        54,
        40,
        width,
        height,
        24 << 16 | 1,
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    [
        b"BM".to_vec(),
        header.iter().flat_map(|it| it.to_le_bytes()).collect(),
        data,
    ]
    .concat()
}

fn wear(game: &mut SampleGame<SQUARES>, bytes: Vec<u8>) {
    game.command("skin");
    game.pick_file(File::new("mine.png", bytes));
}

/// The row and the column of each tile that is drawn on a cell, from the back, by its colour.
fn tiles(game: &SampleGame<SQUARES>, row: i32, cell: i32) -> Vec<(u8, u8)> {
    let is_there =
        |item: &&pegboard_sdk::scene::Item| item.pose.at == SampleGame::<SQUARES>::at(row, cell);
    let shapes = game
        .items()
        .into_iter()
        .filter(is_there)
        .flat_map(|item| game.shapes(item));
    let tile = |shape: &Shape| match &shape.outline {
        Outline::Image { image, part, .. } => {
            let pixel = |x: f32, y: f32| {
                &image.rgba()[4 * (y as usize * image.width() as usize + x as usize)..][..2]
            };
            let first = pixel(part.x, part.y);
            assert_eq!(
                first,
                pixel(part.x + part.width - 1.0, part.y + part.height - 1.0)
            );
            Some((first[1] / 25, first[0] / 40))
        }
        _ => None,
    };
    shapes.filter_map(tile).collect()
}

#[test]
fn a_skin_draws_each_piece_from_its_tile_and_is_kept() {
    for file in [
        png(32, 48, colour(8)),
        bmp(32, 48, colour(8)),
        png(40, 80, colour(8)),
    ] {
        let mut game = SampleGame::<SQUARES>::on("######\n#@$.*#\n######");
        wear(&mut game, file);
        let mut game = SampleGame::<SQUARES>(game.relaunch());
        assert_eq!(tiles(&game, 1, 1), [(0, 0), (0, 1)]);
        assert_eq!(tiles(&game, 1, 2), [(0, 0), (0, 2)]);
        assert_eq!(tiles(&game, 1, 4), [(0, 0), (1, 0), (1, 2)]);
        assert_eq!(tiles(&game, 0, 0), [(3, 1), (2, 1), (3, 0), (2, 0)]);
        game.press("Right");
        assert_eq!(tiles(&game, 1, 2), [(0, 0), (4, 3)]);
        game.command("no-skin");
        assert!(tiles(&SampleGame(game.relaunch()), 1, 2).is_empty());
    }
}

#[test]
fn a_picture_that_is_no_skin_is_refused_with_the_cause_and_the_old_one_stays() {
    let mut game = SampleGame::<SQUARES>::new();
    let good = png(32, 32, colour(8));
    wear(&mut game, good.clone());
    for (bytes, cause) in [
        (b"GIF89a".to_vec(), "neither a PNG nor a BMP"),
        (good[..good.len() / 2].to_vec(), "it is damaged"),
        (b"BM and more".to_vec(), "it is damaged"),
        (png(33, 47, colour(8)), "33 by 47 pixels are not"),
        (png(32, 32, |_, _| [9; 3]), "floor looks the same"),
        (png(2052, 4, colour(8)), "a side may have 2048 at most"),
        (vec![0; (16 << 20) + 1], "more than 16 MiB"),
    ] {
        wear(&mut game, bytes);
        assert!(
            game.message().starts_with("mine.png is no skin") && game.message().contains(cause),
            "{}",
            game.message()
        );
        assert_eq!(tiles(&game, 1, 1), [(0, 0), (0, 1)]);
    }
}

#[test]
fn only_squares_are_offered_one() {
    assert!(
        SampleGame::<HEXAGONS>::new()
            .controls()
            .commands
            .iter()
            .all(|it| it.id != "skin")
    );
}
