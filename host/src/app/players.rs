//! The players' dialog, and the changes that it makes. Those may be slow, so they run in the background.

use iced::{Element, Task};
use pegboard_runtime::Home;
use pegboard_runtime::players::{self, Member, Roster};
use pegboard_sdk::dialog::Form;
use pegboard_sdk::key::KeyPress;
use pegboard_sdk::language::english;
use pegboard_sdk::settings::Field;
use pegboard_sdk::t;

use crate::screen::{Context, Update, emit, nothing};
use crate::task;
use crate::widget::form;
use crate::widget::question::{self, Question, Reply};

mod list;

use list::{List, Subject};

const NAME: &str = "name";

#[derive(Default)]
pub struct Players {
    /// There while the dialog is open.
    list: Option<List>,
    /// What is asked in the list's place.
    question: Option<(Question, Subject)>,
    /// Whether a change is under way. The dialog then takes no other.
    is_busy: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Open,
    List(list::Message),
    Question(question::Message),
    /// Another program has changed the roster.
    Stale,
    /// No game of this window's has this player any more.
    Remove(Member),
    /// A change was made, or refused.
    Changed(Outcome),
    /// Everyone who has results is on the roster.
    Listed(Outcome),
}

/// What came of some work.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    done: Done,
    problems: Vec<String>,
}

#[derive(Clone, Debug, Default)]
enum Done {
    #[default]
    Quietly,
    Added(Member),
    Chosen(Member),
    Refused(String),
}

pub enum Event {
    /// This player is to be removed, once this window's games have let go of them.
    Removing(Member),
    /// The roster as it is now, who has been chosen if anyone, and what the player should hear.
    Changed {
        roster: Option<Roster>,
        chosen: Option<Member>,
        problems: Vec<String>,
    },
}

impl Players {
    pub fn is_open(&self) -> bool {
        self.list.is_some()
    }

    /// Whether the arrows move among buttons and fields, and not in the list.
    pub fn is_form(&self) -> bool {
        self.question.is_some()
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Option<Element<'a, Message>> {
        Some(match &self.question {
            Some((question, _)) => question.view().map(Message::Question),
            None => self.list.as_ref()?.view(cx).map(Message::List),
        })
    }

    /// What a key means in the open dialog.
    pub fn message_of(&self, press: KeyPress) -> Option<Message> {
        match self.question {
            Some(_) => question::Message::of_key(press.key).map(Message::Question),
            None => Some(Message::List(list::Message::Key(press))),
        }
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Update<Message, Event> {
        let home = &cx.world.home;
        match message {
            Message::Open => {
                let roster = players::Players::of(home).roster().ok();
                let (list, reveal) = List::new(roster.as_ref(), cx);
                self.list = Some(list);
                let listed = in_background(home, |it| it.list().map(|_| Done::Quietly));
                (Task::batch([reveal, listed.map(Message::Listed)]), None)
            }
            Message::List(message) => self.update_list(message, home),
            Message::Question(message) => self.update_question(message, home),
            Message::Stale => self.take(Outcome::default(), home),
            Message::Remove(member) => {
                let removed =
                    in_background(home, move |it| it.remove(&member).map(|()| Done::Quietly));
                (removed.map(Message::Changed), None)
            }
            Message::Changed(mut outcome) => {
                self.is_busy = false;
                match (&outcome.done, &mut self.question) {
                    (Done::Refused(why), Some((question, _))) => {
                        question.refuse(why.clone());
                        outcome.done = Done::Quietly;
                    }
                    _ => self.question = None,
                }
                self.take(outcome, home)
            }
            Message::Listed(outcome) => self.take(outcome, home),
        }
    }

    fn update_list(&mut self, message: list::Message, home: &Home) -> Update<Message, Event> {
        let update = self.list.as_mut().map(|list| list.update(message));
        match update.unwrap_or_else(nothing) {
            (task, None) => (task.map(Message::List), None),
            (_, Some(list::Event::Closed)) => {
                self.list = None;
                nothing()
            }
            _ if self.is_busy => nothing(),
            (_, Some(list::Event::Choose(member))) => {
                self.change(home, move |it| it.choose(&member.name).map(Done::Chosen))
            }
            (_, Some(list::Event::Ask(subject))) => {
                self.question = Some((Question::new(form_of(&subject)), subject));
                (form::Form::focus(), None)
            }
        }
    }

    fn update_question(
        &mut self,
        message: question::Message,
        home: &Home,
    ) -> Update<Message, Event> {
        let Some((question, subject)) = self.question.as_mut().filter(|_| !self.is_busy) else {
            return nothing();
        };
        let name = match question.update(message) {
            Some(Reply::Accepted(values)) => values.text(NAME).to_owned(),
            Some(Reply::Cancelled) => {
                self.question = None;
                // The list comes back unscrolled, unless it is shown afresh.
                return self.take(Outcome::default(), home);
            }
            None => return nothing(),
        };
        match subject.clone() {
            Subject::Add => self.change(home, move |it| it.add(&name).map(Done::Added)),
            Subject::Rename(member) => self.change(home, move |it| {
                it.rename(&member.name, &name).map(|_| Done::Quietly)
            }),
            // Two keys must not be enough to erase years of work.
            Subject::Remove(_) if !is_consent(&name) => {
                question.refuse(t!("player-remove-refusal", word = consent()));
                nothing()
            }
            Subject::Remove(member) => {
                self.is_busy = true;
                emit(Event::Removing(member))
            }
        }
    }

    fn change(&mut self, home: &Home, change: impl Work) -> Update<Message, Event> {
        self.is_busy = true;
        (in_background(home, change).map(Message::Changed), None)
    }

    /// Shows the roster as it is now, since outcomes may overtake each other, and passes the rest on.
    fn take(&mut self, outcome: Outcome, home: &Home) -> Update<Message, Event> {
        let Outcome { done, mut problems } = outcome;
        let (mut added, mut chosen) = (None, None);
        match done {
            Done::Quietly => {}
            Done::Added(member) => added = Some(member.number),
            Done::Chosen(member) => (self.list, chosen) = (None, Some(member)),
            Done::Refused(why) => problems.push(why),
        }
        let roster = players::Players::of(home).roster().ok();
        let shown = (self.list.as_mut()).map(|list| list.show(roster.as_ref(), added));
        let event = Event::Changed {
            roster,
            chosen,
            problems,
        };
        (shown.unwrap_or_else(Task::none), Some(event))
    }
}

fn form_of(subject: &Subject) -> Form {
    let name = |name: &str| Field::text(NAME, t!("player-name"), name);
    match subject {
        Subject::Add => Form::new("", t!("player-add-title"), t!("add"))
            .field(name("").help(t!("player-add-help"))),
        Subject::Rename(member) => Form::new(
            "",
            t!("player-rename-title", name = list::label(member)),
            t!("player-rename"),
        )
        .field(name(&member.name).help(t!("player-rename-help"))),
        Subject::Remove(member) => Form::new(
            "",
            t!("player-remove-title", name = list::label(member)),
            t!("remove"),
        )
        .text(players::what_goes())
        .field(Field::text(
            NAME,
            t!("player-remove-label", word = consent()),
            "",
        )),
    }
}

/// What is typed to agree to a removal.
fn consent() -> String {
    t!("player-remove-word")
}

/// The English word does too, for a keyboard that cannot type the other.
fn is_consent(typed: &str) -> bool {
    let is_typed = |word: &String| word.to_lowercase() == typed.trim().to_lowercase();
    [consent(), english(consent)].iter().any(is_typed)
}

/// Something to do with the players.
trait Work: FnOnce(&mut players::Players) -> Result<Done, players::Error> + Send + 'static {}

impl<F: FnOnce(&mut players::Players) -> Result<Done, players::Error> + Send + 'static> Work for F {}

fn in_background(home: &Home, work: impl Work) -> Task<Outcome> {
    let mut players = players::Players::of(home);
    task::blocking(move || {
        let done = work(&mut players).unwrap_or_else(|why| Done::Refused(why.to_string()));
        Outcome {
            done,
            problems: players.problems,
        }
    })
}
