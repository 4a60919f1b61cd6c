//! The window, for a screen reader.
//!
//! Widgets say what they are with [`describe`]. At each frame those parts and the plain text between
//! them are gathered into a tree, and AccessKit gets what has changed. While no reader runs, no
//! widget is wrapped and no description is made.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use iced::advanced::widget::Operation;
use iced::advanced::widget::operation::focusable;
use iced::futures::channel::mpsc;
use iced::{Element, Size, Task, window};

use crate::system::reader::Adapter;
use crate::widget::focus;

mod gather;
mod item;
mod part;
mod tree;
mod wrapper;

pub use accesskit::Role;
use gather::Gather;
pub use gather::{is_gathering, project};
pub use part::{Part, Request, describe, group, named, news, noted, together};
use tree::Tree;

thread_local! {
    /// Every widget asks, so this is not handed down to each.
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static UNSAID: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Whether a screen reader is running.
pub fn is_on() -> bool {
    IS_ON.get()
}

/// Has `words` spoken with the next frame, even if they were the last to be.
pub fn say(words: &str) {
    if is_on() && !words.is_empty() {
        UNSAID.with_borrow_mut(|it| it.push(words.into()));
    }
}

/// The window's side of the talk with a reader. It goes on inside a widget, which has only a shared
/// reference.
pub struct Speech(RefCell<State>);

struct State {
    adapter: Adapter,
    wants_all: Arc<AtomicBool>,
    requests: VecDeque<ActionRequest>,
    sent: Tree,
}

#[derive(Clone, Debug)]
pub enum Message {
    /// A reader has started or stopped.
    Running(bool),
    Asked(ActionRequest),
}

/// What a reader is told of the window itself.
pub struct Window {
    pub title: String,
    /// Pixels to a point.
    pub density: f32,
    pub is_focused: bool,
}

/// How AccessKit reaches the window, from any thread.
#[derive(Clone)]
pub struct Line {
    messages: mpsc::UnboundedSender<Message>,
    /// Whether the next update must be the whole tree. A message would say so too late.
    wants_all: Arc<AtomicBool>,
}

impl Speech {
    /// Starts listening for a reader. Where the window opens hidden for that, it is shown in `mode`.
    pub fn new(mode: window::Mode) -> (Self, Task<Message>) {
        let (messages, heard) = mpsc::unbounded();
        let wants_all = Arc::<AtomicBool>::default();
        let line = Line {
            messages,
            wants_all: wants_all.clone(),
        };
        let (adapter, attach) = Adapter::new(line, mode);
        let state = State {
            adapter,
            wants_all,
            requests: VecDeque::new(),
            sent: Tree::default(),
        };
        let task = Task::batch([attach, Task::stream(heard)]);
        (Self(RefCell::new(state)), task)
    }

    /// Returns whether a reader is running, if that is the news.
    pub fn update(&mut self, message: Message) -> Option<bool> {
        let state = self.0.get_mut();
        match message {
            Message::Running(is_running) => {
                IS_ON.set(is_running);
                UNSAID.take();
                state.requests.clear();
                state.sent = Tree::default();
                // So that the reader hears of the focus as news, after the tree.
                state.adapter.frame(Size::ZERO, false);
                return Some(is_running);
            }
            Message::Asked(request) => state.requests.push_back(request),
        }
        None
    }

    /// Lets a reader read and work `content`, which is all that is in the `window`.
    pub fn listen<'a, M: 'a>(
        &'a self,
        content: Element<'a, M>,
        window: impl FnOnce() -> Window,
    ) -> Element<'a, M> {
        match is_on() {
            true => wrapper::listen(content, self, window()),
            false => content,
        }
    }

    /// Hands the next request to its widget, and says whether more wait for a later view.
    fn obey(&self, window: &Window, mut operate: impl FnMut(&mut dyn Operation)) -> bool {
        let requests = &mut self.0.borrow_mut().requests;
        let Some(asked) = requests.pop_front() else {
            return false;
        };
        let tree = Tree::of(Gather::all(&mut operate), window, Size::ZERO);
        if let Some((place, request)) = tree.understand(asked) {
            match (&request, place.stop) {
                (Request::Focus, Some(stop)) => focus::go_to(stop, &mut operate),
                (Request::Focus | Request::Visit { .. }, _) => operate(&mut focusable::unfocus()),
                _ => {}
            }
            Gather::deliver(place.wrapper, request, operate);
        }
        !requests.is_empty()
    }

    /// Sends what has changed, and then what there is to say: a move of the focus would cut it off.
    fn tell(&self, window: &Window, size: Size, operate: impl FnMut(&mut dyn Operation)) {
        let state = &mut *self.0.borrow_mut();
        let mut tree = Tree::of(Gather::all(operate), window, size);
        let mut words = UNSAID.take();
        words.extend(tree.news_since(&state.sent).cloned());
        tree.keep_announcement(&state.sent);
        state.send(tree);
        (state.adapter).frame(size * window.density, window.is_focused);
        if !words.is_empty() {
            let mut tree = state.sent.clone();
            tree.announce(words.join("\n"));
            state.send(tree);
        }
    }
}

impl State {
    fn send(&mut self, tree: Tree) {
        if tree.differs_from(&self.sent) || self.wants_all.load(Ordering::SeqCst) {
            self.adapter.update(|| {
                let wants_all = self.wants_all.swap(false, Ordering::SeqCst);
                tree.update((!wants_all).then_some(&self.sent))
            });
        }
        self.sent = tree;
    }
}

impl ActivationHandler for Line {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.wants_all.store(true, Ordering::SeqCst);
        let _ = self.messages.unbounded_send(Message::Running(true));
        None
    }
}

impl DeactivationHandler for Line {
    fn deactivate_accessibility(&mut self) {
        let _ = self.messages.unbounded_send(Message::Running(false));
    }
}

impl ActionHandler for Line {
    fn do_action(&mut self, request: ActionRequest) {
        let _ = self.messages.unbounded_send(Message::Asked(request));
    }
}
