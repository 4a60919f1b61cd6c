use iced::advanced::Renderer as _;
use iced::advanced::image::{FilterMethod, Handle, Image, Renderer as _};
use iced::advanced::renderer::{Headless, Quad};
use iced::advanced::text::{self, Renderer as _};
use iced::{Point, Rectangle, Renderer, Size, border, color};
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

use super::*;
use crate::theme;

const WIDTH: u32 = 150;
const HEIGHT: u32 = 90;

fn at(x: f32, y: f32, width: f32, height: f32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width, height))
}

fn record(draw: impl FnOnce(&mut Renderer)) -> Renderer {
    theme::load_fonts();
    let mut renderer = Renderer::new(theme::FONT, 14.into());
    renderer.reset(at(0.0, 0.0, WIDTH as f32, HEIGHT as f32));
    draw(&mut renderer);
    renderer
}

fn frame(renderer: &mut Renderer, density: f32) -> Frame<'_> {
    let viewport = Viewport::with_physical_size(Size::new(WIDTH, HEIGHT), density);
    Frame::of(
        renderer.layers(),
        &viewport,
        Color::WHITE,
        &mut Typesetter::default(),
    )
}

fn painted(frame: &Frame) -> Vec<u32> {
    let mut pixels = vec![0; (WIDTH * HEIGHT) as usize];
    frame.paint(&mut pixels, Area::new(0, 0, WIDTH, HEIGHT));
    pixels
}

fn card(renderer: &mut Renderer, bounds: Rectangle, radius: f32, width: f32) {
    let border = border::rounded(radius).color(color!(0x203040)).width(width);
    let quad = Quad {
        bounds,
        border,
        ..Quad::default()
    };
    renderer.fill_quad(quad, color!(0xE08020, 0.7));
}

fn write(renderer: &mut Renderer, words: &str, corner: Point) {
    let text = text::Text {
        content: words.to_owned(),
        bounds: Size::new(150.0, 90.0),
        size: 14.into(),
        line_height: text::LineHeight::default(),
        font: theme::FONT,
        align_x: text::Alignment::Left,
        align_y: iced::alignment::Vertical::Top,
        shaping: text::Shaping::Advanced,
        wrapping: text::Wrapping::None,
    };
    renderer.fill_text(text, corner, Color::BLACK, at(0.0, 0.0, 150.0, 90.0));
}

/// Red and blue side by side, over green and nothing.
fn quarters() -> Handle {
    let pixels = [[255, 0, 0, 255], [0, 0, 255, 255], [0, 255, 0, 255], [0; 4]];
    Handle::from_rgba(2, 2, pixels.concat())
}

#[test]
fn cards_look_as_they_do_in_iced() {
    for density in [1.0, 1.25, 2.0] {
        let mut renderer = record(|it| {
            card(it, at(4.0, 4.0, 50.0, 30.0), 8.0, 1.0);
            card(it, at(20.5, 20.25, 16.0, 16.0), 99.0, 0.0);
            it.with_layer(at(40.0, 0.0, 20.0, 40.0), |it| {
                card(it, at(30.0, 12.0, 90.0, 20.0), 4.0, 2.0);
            });
        });
        let ours = painted(&frame(&mut renderer, density));
        let theirs = renderer.screenshot(Size::new(WIDTH, HEIGHT), density, Color::WHITE);
        let gaps = ours
            .iter()
            .zip(theirs.as_chunks::<4>().0)
            .map(|(ours, theirs)| {
                let channels = ours.to_be_bytes().into_iter().skip(1).zip(theirs);
                channels.map(|(a, &b)| a.abs_diff(b)).max().unwrap()
            });
        // Only edges are smoothed otherwise.
        let gaps = Vec::from_iter(gaps.filter(|&it| it > 3));
        assert!(
            gaps.len() < 500 && gaps.iter().all(|&it| it < 80),
            "{gaps:?}"
        );
    }
}

#[test]
fn an_image_is_stretched_sharply_or_smoothly() {
    let pixels = |filter| {
        let (image, bounds) = (
            Image::new(quarters()).filter_method(filter),
            at(0.0, 0.0, 41.0, 41.0),
        );
        let pixels = painted(&frame(
            &mut record(|it| it.draw_image(image, bounds, bounds)),
            1.0,
        ));
        [(0, 0), (40, 0), (0, 40), (40, 40), (20, 0), (20, 40)]
            .map(|(x, y)| pixels[y * WIDTH as usize + x])
    };
    let [red, blue, green, white] = [0xFF0000, 0x0000FF, 0x00FF00, 0xFFFFFF];
    assert_eq!(
        pixels(FilterMethod::Nearest),
        [red, blue, green, white, blue, white]
    );
    assert_eq!(
        pixels(FilterMethod::Linear),
        [red, blue, green, white, 0x800080, 0x7FFF7F]
    );
}

#[test]
fn a_new_figure_changes_only_the_squares_round_it() {
    let [before, after] = ["Moves 18", "Moves 19"].map(|words| {
        frame(
            &mut record(|it| write(it, words, Point::new(10.0, 15.0))),
            1.0,
        )
        .digest()
    });
    assert_eq!(after.changes_since(Some(&after)), []);
    assert_eq!(after.changes_since(None), [Area::new(0, 0, WIDTH, HEIGHT)]);
    let changes = after.changes_since(Some(&before));
    assert!(
        matches!(changes[..], [it] if it.left >= 48 && it.width() * it.height() <= 512),
        "{changes:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn painting_the_changes_gives_what_painting_afresh_does(
        n in proptest::array::uniform12(-20.0_f32..120.0),
        (changed, other) in (0..12_usize, -20.0_f32..120.0),
        density in proptest::sample::select(&[1.0_f32, 1.25, 2.0][..]),
    ) {
        let (image, mut next) = (quarters(), n);
        next[changed] = other;
        let [mut before, mut after] = [n, next].map(|n| record(|it| {
            card(it, at(n[0], n[1], n[2].abs(), n[3].abs()), n[4].abs() / 8.0, 1.0);
            write(it, "Pegboard", Point::new(n[5], n[6]));
            it.with_layer(at(n[7], 0.0, 100.0, n[8].abs()), |it| {
                let bounds = at(n[9], n[10], n[11].abs(), 30.0);
                it.draw_image(Image::new(&image), bounds, bounds);
            });
        }));
        let (before, after) = (frame(&mut before, density), frame(&mut after, density));
        let mut pixels = painted(&before);
        for area in after.digest().changes_since(Some(&before.digest())) {
            after.paint(&mut pixels, area);
        }
        assert!(pixels == painted(&after));
    }
}
