//! The widget that shows a game's scene, and turns the pointer into the game's input.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use iced::advanced::image::Renderer as _;
use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{
    Clipboard, Layout, Renderer as _, Shell, Widget, image, layout, mouse, renderer,
};
use iced::window::RedrawRequest;
use iced::{
    Element, Event, Fill, Length, Point, Rectangle, Renderer, Size, Theme, Vector, touch, window,
};
use pegboard_sdk::input::{self, Input};
use pegboard_sdk::key::{Key, KeyPress, Modifiers};
use pegboard_sdk::scene::Patch;
use pegboard_sdk::speech::Region;
use pegboard_sdk::t;
use resvg::tiny_skia::IntRect;

use super::touch::Pinch;
use crate::paint::{Camera, Scenery, Tiles, TooSlow};
use crate::speech::{self, Part, Request};
use crate::theme::{Colors, space};

mod confetti;
mod pointer;
mod regions;

use confetti::Confetti;
use pointer::Pointer;
use regions::Regions;

/// How many pixels Ctrl with an arrow pans by.
const PAN_STEP: f32 = 96.0;
/// How long a frame is given to reach the screen, before the painting goes on.
const RESPITE: Duration = Duration::from_millis(3);

/// A scene, how it is looked at, and its painted pixels.
///
/// Zooming and painting happen inside the widget, which has only a shared reference.
#[derive(Debug, Default)]
pub struct Board(RefCell<State>);

#[derive(Debug, Default)]
struct State {
    scenery: Scenery,
    camera: Camera,
    tiles: Tiles,
    pointer: Pointer,
    regions: Regions,
    confetti: Option<Confetti>,
    /// When the last patch came, if it is animated.
    animated: Option<Instant>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Input(Input),
    /// A turn of the wheel that is meant for the game's history.
    Wheel(mouse::ScrollDelta),
    Explore(Exploring),
}

/// What a player with a screen reader does among the regions.
#[derive(Clone, Copy, Debug)]
pub enum Exploring {
    /// Goes the way of this key.
    Step(Key),
    Click,
    /// Goes to the region with this index, and perhaps clicks it.
    Visit {
        region: usize,
        clicks: bool,
    },
}

impl Board {
    pub fn apply(&mut self, patch: Patch, animate: bool) -> Result<(), TooSlow> {
        let state = self.0.get_mut();
        state.animated = animate.then(Instant::now);
        state.scenery.apply(patch, state.animated)
    }

    pub fn celebrate(&mut self) {
        self.0.get_mut().confetti = Some(Confetti::new(Instant::now()));
    }

    pub fn camera(&mut self) -> &mut Camera {
        &mut self.0.get_mut().camera
    }

    /// Zooms towards what the game says to keep in view.
    pub fn zoom(&mut self, factor: f32) {
        self.camera().zoom(factor, None);
        self.camera().reveal();
    }

    /// Moves the view if `press` is Ctrl with an arrow, and says whether it is.
    pub fn pan_with(&mut self, press: KeyPress) -> bool {
        let (x, y) = match press.key {
            _ if press.modifiers != Modifiers::CTRL => return false,
            Key::Left => (1.0, 0.0),
            Key::Right => (-1.0, 0.0),
            Key::Up => (0.0, 1.0),
            Key::Down => (0.0, -1.0),
            _ => return false,
        };
        self.camera().pan(Vector::new(x, y) * PAN_STEP);
        true
    }

    pub fn describe(&mut self, regions: Vec<Region>) {
        self.0.get_mut().regions.replace(regions);
    }

    /// What `press` does among the regions. Where there are none, every key is the game's.
    pub fn exploring(&self, press: KeyPress) -> Option<Exploring> {
        use Key::{Down, Enter, Left, PageDown, PageUp, Right, Up};
        match press.key {
            _ if press.modifiers != Modifiers::ALT => None,
            _ if !speech::is_on() || self.0.borrow().regions.all.is_empty() => None,
            Left | Right | Up | Down | PageUp | PageDown => Some(Exploring::Step(press.key)),
            Enter => Some(Exploring::Click),
            _ => None,
        }
    }

    /// Returns the game's input, if it is a click.
    pub fn explore(&mut self, exploring: Exploring) -> Option<[Input; 2]> {
        let State {
            regions, camera, ..
        } = self.0.get_mut();
        let (goal, clicks) = match exploring {
            Exploring::Step(key) => (regions.beyond(key), false),
            Exploring::Click => (Some(regions.at()?), true),
            Exploring::Visit { region, clicks } => (Some(region), clicks),
        };
        if goal.is_none() {
            speech::say(&t!("reader-nothing-that-way"));
        }
        let middle = regions.all.get(goal?)?.rect.center();
        regions.explored = goal;
        camera.show(middle);
        let pointer = input::Pointer::new(middle, input::Button::Primary, Modifiers::NONE);
        clicks.then_some([Input::Press(pointer), Input::Release(pointer)])
    }

    /// Goes back to the region that the game says is current.
    pub fn stop_exploring(&mut self) {
        let State {
            regions, camera, ..
        } = self.0.get_mut();
        if regions.explored.take().is_some() {
            camera.reveal();
        }
    }

    /// Forgets any button that is down, when its release will not be seen.
    pub fn let_go(&mut self) -> Option<Input> {
        self.0.get_mut().pointer.cancel()
    }

    /// The board on a screen with `density` pixels to a point. If its game has a history, the wheel
    /// is for that while just the modifiers `for_history` are held.
    pub fn view(
        &self,
        density: f32,
        colors: &'static Colors,
        for_history: Option<Modifiers>,
    ) -> Element<'_, Message> {
        let view = Element::new(View {
            state: &self.0,
            density,
            colors,
            for_history,
        });
        speech::describe(view, || self.part())
    }

    fn part(&self) -> Part<'_, Message> {
        let regions = &self.0.borrow().regions;
        let note = match regions.all.is_empty() {
            true => t!("reader-board-undescribed"),
            false => String::new(),
        };
        let part = Part::board(&regions.all, regions.at());
        (part.name(t!("reader-board")).note(note)).on(|request| match request {
            Request::Visit { region, clicks } => {
                Some(Message::Explore(Exploring::Visit { region, clicks }))
            }
            _ => None,
        })
    }
}

struct View<'a> {
    state: &'a RefCell<State>,
    density: f32,
    colors: &'static Colors,
    for_history: Option<Modifiers>,
}

impl View<'_> {
    /// The pixel of the view that is `at` a place in the window.
    fn pixel(&self, at: Point, bounds: Rectangle) -> Vector {
        (at - Point::ORIGIN) * self.density - self.corner(bounds)
    }

    /// The view's corner in the window, in whole pixels.
    fn corner(&self, bounds: Rectangle) -> Vector {
        Vector::new(
            (bounds.x * self.density).round(),
            (bounds.y * self.density).round(),
        )
    }
}

impl State {
    /// Gets ready to draw the frame at `now`, and says when the next is needed.
    fn prepare(&mut self, now: Instant, size: Size, colors: &Colors) -> RedrawRequest {
        self.camera.follow(self.scenery.follow(), self.animated);
        let is_gliding = self.scenery.advance(now) | self.camera.advance(now);
        self.confetti.take_if(|confetti| !confetti.advance(now));
        let corner = -self.camera.origin();
        let (width, height) = (size.width.ceil() as u32, size.height.ceil() as u32);
        let is_painted = IntRect::from_xywh(corner.x as i32, corner.y as i32, width, height)
            .is_none_or(|view| {
                self.tiles
                    .refresh(&mut self.scenery, view, self.camera.scale(), colors)
            });
        match (is_gliding || self.confetti.is_some(), is_painted) {
            (true, _) => RedrawRequest::NextFrame,
            // Not at once, or painting the rest would hold up this frame's way to the screen.
            (false, false) => RedrawRequest::At(Instant::now() + RESPITE),
            (false, true) => RedrawRequest::Wait,
        }
    }
}

impl Widget<Message, Theme, Renderer> for View<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let (mut pinch, bounds) = (None::<Pinch>, layout.bounds());
        operation.custom(None, bounds, &mut pinch);
        if let Some(Pinch { from, to, spread }) = pinch {
            let camera = &mut self.state.borrow_mut().camera;
            camera.zoom(spread, Some(self.pixel(from, bounds)));
            camera.pan((to - from) * self.density);
        }
        let (camera, points) = (&self.state.borrow().camera, self.density.recip());
        let origin = (self.corner(bounds) + camera.origin()) * points;
        speech::project(operation, origin, camera.scale() * points);
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let (state, bounds) = (&mut *self.state.borrow_mut(), layout.bounds());
        let size = Size::new(bounds.width * self.density, bounds.height * self.density);
        state
            .camera
            .frame(state.scenery.bounds(), size, space::MEDIUM * self.density);
        match event {
            Event::Window(window::Event::RedrawRequested(now)) => {
                shell.request_redraw_at(state.prepare(*now, size, self.colors));
            }
            Event::Keyboard(iced::keyboard::Event::ModifiersChanged(held)) => {
                state.pointer.hold(*held);
            }
            Event::Touch(touch::Event::FingerLost { .. }) => {
                if let Some(input) = state.pointer.cancel() {
                    shell.publish(Message::Input(input));
                }
            }
            Event::Mouse(event) => {
                let to_pixel = |at| self.pixel(at, bounds);
                let is_over = cursor.is_over(bounds);
                let before = (state.camera.scale(), state.camera.origin());
                if let Some(message) = state.pointer.handle(
                    *event,
                    to_pixel,
                    is_over,
                    self.for_history,
                    &mut state.camera,
                ) {
                    shell.publish(message);
                }
                if before != (state.camera.scale(), state.camera.origin()) {
                    shell.request_redraw();
                }
            }
            _ => {}
        }
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (state, bounds) = (self.state.borrow(), layout.bounds());
        let origin = self.corner(bounds) + state.camera.origin();
        renderer.with_layer(bounds, |renderer| {
            for (area, handle) in state.tiles.images() {
                let corner = Point::new(area.x() as f32, area.y() as f32) + origin;
                // iced's own software renderer rounds towards zero, so each is nudged the other way.
                let nudged = |pixel: f32| pixel + 0.01_f32.copysign(pixel);
                let corner = Point::new(nudged(corner.x), nudged(corner.y));
                let size = Size::new(area.width() as f32, area.height() as f32);
                let tile = image::Image::new(handle).filter_method(image::FilterMethod::Nearest);
                let place = Rectangle::new(corner, size) * self.density.recip();
                renderer.draw_image(tile, place, bounds);
            }
        });
        if let Some(confetti) = &state.confetti {
            renderer.with_layer(bounds, |renderer| confetti.draw(renderer, bounds));
        }
    }
}
