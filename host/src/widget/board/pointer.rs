use iced::mouse::{self, Event, ScrollDelta};
use iced::{Point, Vector, keyboard};
use pegboard_sdk::input::{self, Button, Input};
use pegboard_sdk::key::Modifiers;

use super::Message;
use crate::keyboard::modifiers;
use crate::paint::Camera;
use crate::widget::wheel::{self, NOTCH};

/// The mouse over a board. Its main buttons are the game's; the wheel and the middle button move
/// the camera, unless the wheel is for the history.
#[derive(Debug, Default)]
pub struct Pointer {
    /// Where it is in the view, in pixels. iced's cursor may already be at a later event's place.
    at: Vector,
    down: Option<mouse::Button>,
    modifiers: Modifiers,
    is_hovering: bool,
}

impl Pointer {
    pub fn hold(&mut self, held: keyboard::Modifiers) {
        self.modifiers = modifiers(held);
    }

    pub fn cancel(&mut self) -> Option<Input> {
        let was_active = self.down.take().is_some() | std::mem::take(&mut self.is_hovering);
        was_active.then_some(Input::Cancel)
    }

    /// The wheel is for the history while just the modifiers `for_history` are held.
    pub fn handle(
        &mut self,
        event: Event,
        to_pixel: impl Fn(Point) -> Vector,
        is_over: bool,
        for_history: Option<Modifiers>,
        camera: &mut Camera,
    ) -> Option<Message> {
        let input = match event {
            Event::CursorMoved { position } => {
                let from = std::mem::replace(&mut self.at, to_pixel(position));
                if self.down == Some(mouse::Button::Middle) {
                    camera.pan(self.at - from);
                    None
                } else if self.down.is_some() {
                    self.report(camera).map(Input::Drag)
                } else if is_over {
                    self.is_hovering = true;
                    self.report(camera).map(Input::Hover)
                } else {
                    self.cancel()
                }
            }
            Event::ButtonPressed(button) if is_over && self.down.is_none() => {
                self.down = Some(button);
                self.report(camera).map(Input::Press)
            }
            Event::ButtonReleased(button) if self.down == Some(button) => {
                let pointer = self.report(camera);
                self.down = None;
                pointer.map(Input::Release)
            }
            Event::CursorLeft if self.down.is_none() => self.cancel(),
            Event::WheelScrolled { delta } if is_over => {
                if for_history == Some(self.modifiers) && self.down.is_none() {
                    return Some(Message::Wheel(delta));
                }
                self.scroll(delta, camera);
                None
            }
            _ => None,
        };
        input.map(Message::Input)
    }

    fn scroll(&self, delta: ScrollDelta, camera: &mut Camera) {
        let pixels = wheel::pixels(delta);
        if self.modifiers.ctrl {
            camera.zoom(1.2_f32.powf(pixels.y / NOTCH), Some(self.at));
        } else if self.modifiers.shift {
            camera.pan(Vector::new(pixels.y, pixels.x));
        } else {
            camera.pan(pixels);
        }
    }

    /// The pointer as a game sees it, unless a button that is not the game's is down.
    fn report(&self, camera: &Camera) -> Option<input::Pointer> {
        let button = match self.down {
            None => Button::None,
            Some(mouse::Button::Left) => Button::Primary,
            Some(mouse::Button::Right) => Button::Secondary,
            Some(_) => return None,
        };
        Some(input::Pointer::new(
            camera.to_board(self.at),
            button,
            self.modifiers,
        ))
    }
}
