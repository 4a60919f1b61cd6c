//! Pixels cross the protocol once, and the host takes none on trust.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pegboard_sdk::__entry::Slot;
use pegboard_sdk::Driver;
use pegboard_sdk::dialog::Position;
use pegboard_sdk::host::{Clock, Failure, Memory, Plugin, Session, Transport, Vetter};
use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::{Effect, Reply, decode, encode};
use pegboard_sdk::shape::Outline;
use serde_json::{Value, json};

const CELL: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

/// Draws a floor and a pawn from the last of its sheets. A digit adds a sheet of that shade.
struct Tiled {
    sheets: Vec<Image>,
    pawn: f32,
    is_hidden: bool,
}

fn sheet(side: u32, shade: u8) -> Image {
    Image::new(side, side, vec![shade; (4 * side * side) as usize]).unwrap()
}

impl Tiled {
    fn tile(&self) -> Shape {
        Shape::image(self.sheets.last().unwrap(), CELL, CELL)
    }
}

impl Game for Tiled {
    fn new(_: &mut Context) -> Self {
        Self {
            sheets: vec![sheet(2, 0)],
            pawn: 0.0,
            is_hidden: false,
        }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        if self.is_hidden {
            return;
        }
        scene.cached(0, self.sheets.last(), |scene| {
            let floor = scene.symbol([self.tile()]);
            (0..9_u8).for_each(|x| _ = scene.add(floor).at((x.into(), 0.0)));
        });
        scene.layer(1);
        scene.add(self.tile()).at((self.pawn, 0.0));
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Key(press) => match press.key {
                Key::Right => self.pawn += 1.0,
                Key::Char('h') => self.is_hidden ^= true,
                Key::Char('d') => _ = self.sheets.remove(0),
                Key::Char('l') => self.sheets.push(sheet(4096, self.sheets.len() as u8)),
                Key::Char('p') => cx.pick_file(&["png"]),
                Key::Char(digit) => self.sheets.push(sheet(2, digit as u8 - b'0')),
                _ => {}
            },
            Input::File(file) => self.sheets = vec![Image::new(1, 1, file.bytes).unwrap()],
            Input::FocusGained => cx.pick_file(&[]),
            _ => {}
        }
    }

    fn entry(&mut self, _: &Position, preview: &mut Scene, _: &Context) -> Entry {
        preview.add(self.tile());
        Entry::default()
    }

    fn save(&self) -> Result<String> {
        save::encode(1, &self.pawn)
    }

    fn restore(_: &str, cx: &mut Context) -> Result<Self> {
        Ok(Self::new(cx))
    }
}

/// A library, and how many images it has sent and had forgotten.
struct Tap(Slot, Rc<RefCell<(usize, usize)>>);

impl Transport for Tap {
    fn exchange(&mut self, request: Vec<u8>, _: Duration) -> Result<Vec<u8>, Failure> {
        let bytes = self.0.call(&request).map_err(Failure::Fault)?;
        let (reply, (sent, forgotten)) = (decode::<Reply>(&bytes), &mut *self.1.borrow_mut());
        *sent += reply.as_ref().unwrap().images.len();
        *forgotten += reply.unwrap().forget_images.len();
        Ok(bytes)
    }
}

fn tapped() -> Session<Tap, Memory> {
    let tap = Tap(Slot::new::<Tiled>("id = 'tiled'"), Rc::default());
    let plugin = Plugin::greet(tap, "tiled", Clock::Still(0)).unwrap();
    let mut session = Session::new(plugin, Memory::default());
    session.resume().unwrap();
    session
}

/// How many images have been sent, and how many forgotten, after `keys`.
fn after(keys: &str, session: &mut Session<Tap, Memory>) -> (usize, usize) {
    for key in keys.split_whitespace() {
        session.input(Input::Key(key.parse().unwrap())).unwrap();
    }
    *session.plugin.transport.1.borrow()
}

fn pixels(shape: &Shape) -> &[u8] {
    match &shape.outline {
        Outline::Image { image, .. } => image.rgba(),
        other => panic!("{other:?} is no image"),
    }
}

#[test]
fn pixels_are_sent_once_for_moves_previews_and_new_games() {
    let mut session = tapped();
    assert_eq!(after("Right Right H H", &mut session), (1, 0));
    session.deal().unwrap();
    let entries = session.entries(Position::default(), 20).unwrap();
    assert_eq!(after("Right", &mut session), (1, 0));
    let preview = entries[19].preview.as_ref().unwrap();
    assert_eq!(pixels(&preview.put[0].drawing.shapes[0]), [0; 16]);
}

#[test]
fn the_host_keeps_an_image_until_the_game_drops_it_or_needs_the_room() {
    let mut session = tapped();
    assert_eq!(after("1 0 1", &mut session), (2, 0));
    assert_eq!(after("D D", &mut session), (2, 0));
    assert_eq!(after("D", &mut session), (2, 1));
    assert_eq!(after("L", &mut session), (3, 1));
    assert_eq!(after("L", &mut session), (4, 3));
}

#[test]
fn a_driver_sees_the_pixels_of_a_picked_file_and_of_a_relaunch() {
    let all_show = |driver: &Driver<Tiled>, rgba: &[u8]| {
        let shapes = driver.items().into_iter().flat_map(|it| driver.shapes(it));
        assert_eq!(Vec::from_iter(shapes.map(pixels)), [rgba; 10]);
    };
    let mut driver = Driver::<Tiled>::start();
    driver.input(Input::FocusGained);
    assert!(!driver.wants_file());
    driver.press("P");
    driver.pick_file(File::new("dot.png", [1, 2, 3, 4]));
    all_show(&driver, &[1, 2, 3, 4]);
    all_show(&driver.relaunch(), &[0; 16]);
}

#[test]
fn an_image_that_could_not_be_sent_cannot_be_made() {
    let fault = |width, height, length| {
        let image = Image::new(width, height, vec![0; length]);
        image.unwrap_err().to_string()
    };
    assert_eq!(
        fault(2, 2, 12),
        "The image has 12 bytes, but 2 by 2 pixels take 16."
    );
    assert_eq!(
        fault(4097, 1, 4 * 4097),
        "The image is 4097 by 1 pixels, but a side must have 1 to 4096."
    );
    assert!(fault(0, 0, 0).contains("a side"));
    assert!(fault(u32::MAX, u32::MAX, 4).contains("a side"));
}

fn dot(id: usize) -> Value {
    json!({"id": id, "width": 1, "height": 1, "rgba": [0, 0, 0, 0]})
}

fn showing(image: usize, part: Rect) -> Value {
    json!([{"outline": {"type": "image", "image": image, "part": part, "rect": CELL}}])
}

#[test]
fn the_host_says_what_is_wrong_with_an_image() {
    let put = |shapes| json!({"scene": {"put": [{"id": 9, "drawing": {"shapes": shapes}}]}});
    let cases = [
        (
            json!({"images": [{"id": 3, "width": 2, "height": 1, "rgba": [0]}]}),
            "the image 3 has 1 bytes, but 2 by 1 pixels take 8",
        ),
        (
            json!({"images": [{"id": 3, "width": u32::MAX, "height": 1}]}),
            "a side must have 1 to 4096",
        ),
        (json!({"images": [dot(1)]}), "comes a second time"),
        (
            json!({"images": Vec::from_iter((3..1026).map(dot))}),
            "more than 1024 images",
        ),
        (put(showing(3, CELL)), "the image 3, which it has not sent"),
        (
            json!({"entries": [{"preview": put(showing(3, CELL))["scene"]}]}),
            "the image 3, which it has not sent",
        ),
        (
            put(showing(1, Rect::new(1.0, 0.0, 1.0, 1.0))),
            "it draws 1 by 1 pixels from (1, 0) of an image of 1 by 1",
        ),
        (put(showing(1, Rect::default())), "0 by 0 pixels"),
        (json!({"forget_images": [1]}), "1, which is on its board"),
        (json!({"forget_images": [2]}), "2, which is on its board"),
    ];
    let mut first = put(showing(1, CELL));
    first["images"] = json!([dot(1), dot(2)]);
    first["scene"]["define"] = json!([[5, showing(2, CELL)]]);
    for (reply, cause) in cases {
        let mut vetter = Vetter::default();
        vetter.vet(&encode(&first)).unwrap();
        let error = vetter.vet(&encode(&reply)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn images_cannot_add_up_without_limit() {
    let (mut vetter, mut reply) = (Vetter::default(), Reply::default());
    reply.images.push(Default::default());
    let image = &mut reply.images[0];
    (image.width, image.height, image.rgba) = (4096, 4096, vec![0; 64 << 20]);
    let [first, second, third] = [1, 2, 3].map(|id| {
        reply.images[0].id = id;
        vetter.vet(&encode(&reply)).map(drop)
    });
    assert_eq!(first.and(second), Ok(()));
    assert!(third.unwrap_err().contains("more than 33554432 pixels"));
}

#[test]
fn a_part_that_is_not_a_number_is_refused() {
    let shape = Shape::image(&sheet(1, 0), Rect::new(f32::NAN, 0.0, 1.0, 1.0), CELL);
    let mut reply = Reply::default();
    let symbol = Scene::default().symbol([shape.clone()]);
    let patch = reply.scene.insert(Default::default());
    patch.define.push((symbol, vec![shape]));
    let error = Vetter::default().vet(&encode(&reply)).unwrap_err();
    assert_eq!(error, "a number is not finite");
}

#[test]
fn only_plain_extensions_reach_the_chooser() {
    let asked = json!({"effects": [{"type": "pick_file", "extensions": ["png", "* | x", ""]}]});
    let extensions = vec!["png".into()];
    let reply = Vetter::default().vet(&encode(&asked)).unwrap();
    assert_eq!(reply.effects, [Effect::PickFile { extensions }]);
}
