//! A game's thread: waits for the next order, tick or rebuild.

use std::fs;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use pegboard_sdk::host::{Change, Error, Event, Failure, Session, Store, Successor};
use pegboard_sdk::input::Input;
use pegboard_sdk::score::Score;
use pegboard_sdk::settings::Settings;
use pegboard_sdk::t;

use super::inbox::Inbox;
use super::keeper::Keeper;
use super::launch::{Launch, Mode, Player};
use super::message::{Order, Report};
use crate::transport::Child;
use crate::{Home, Package};

/// The longest that a picture waits for work whose progress is shown.
const DEALING: Duration = Duration::from_secs(120);
/// The least time between ticks, so that a plugin that always asks cannot take a whole core.
const MIN_TICK: Duration = Duration::from_millis(8);
/// How often the store is looked at for other windows' writes.
const NEWS: Duration = Duration::from_secs(1);
/// How often a watched library is looked at.
const WATCH: Duration = Duration::from_millis(400);

/// A game being played. Dropping it ends the game once the orders already given are carried out.
#[derive(Debug)]
pub struct GameThread {
    orders: Arc<Sender<Order>>,
    thread: JoinHandle<()>,
}

impl GameThread {
    /// Starts a game, once any `earlier` thread of it has ended. `tell` is called on its thread.
    pub fn start(
        home: Home,
        launch: Launch,
        earlier: Option<Ending>,
        tell: impl Fn(Report) + Send + 'static,
    ) -> Self {
        let (orders, received) = mpsc::channel();
        let orders = Arc::new(orders);
        let attendant = Attendant {
            home,
            launch,
            inbox: Inbox::new(received),
            own_orders: Arc::downgrade(&orders),
            tell: Box::new(tell),
            settings: None,
            build: None,
            forfeit: None,
        };
        let thread = thread::spawn(move || {
            earlier.into_iter().for_each(Ending::wait);
            attendant.run();
        });
        Self { orders, thread }
    }

    /// Queues an order.
    pub fn order(&self, order: Order) {
        // A game that was refused has already said so.
        let _ = self.orders.send(order);
    }

    /// Ends the game.
    pub fn end(self) -> Ending {
        Ending(self.thread)
    }
}

/// A game that is carrying out its last orders.
#[derive(Debug)]
pub struct Ending(JoinHandle<()>);

impl Ending {
    /// Waits until its last move is saved.
    pub fn wait(self) {
        let _ = self.0.join();
    }
}

/// Starts a game on this thread without writing anything, and returns what it shows.
pub fn glance(home: &Home, mut launch: Launch) -> Result<Vec<Event>, Error> {
    launch.mode = Mode::Picture;
    let mut keeper = Keeper::new(home, &launch);
    let mut session = Session::new(launch.load(home)?, &mut keeper);
    launch.start(&mut session, None)?;
    session.leave()?;
    // Until a slow deal is done, the board is not the one that was asked for.
    let began = Instant::now();
    while session.is_busy() && session.controls().progress.is_some() && began.elapsed() < DEALING {
        thread::sleep(Duration::from_millis(30));
        session.input(Input::Tick)?;
    }
    Ok(session.events())
}

type Playing<'a> = Session<Child, &'a mut Keeper>;

/// Why the thread stops serving one of the plugin's processes.
enum Next {
    Restart { afresh: bool },
    HandOver(Player),
    End,
}

/// What outlasts a plugin's process, apart from the game's data.
struct Attendant {
    home: Home,
    launch: Launch,
    inbox: Inbox,
    /// Weak, since the thread ends when nobody else can give it orders.
    own_orders: Weak<Sender<Order>>,
    tell: Box<dyn Fn(Report) + Send>,
    /// The settings in force, once a launch has succeeded.
    settings: Option<Settings>,
    /// A watched package as it was loaded, with the time that its library was built.
    build: Option<(Package, SystemTime)>,
    /// At a kiosk, the result of not going on with the game that the plugin failed in.
    forfeit: Option<Score>,
}

impl Attendant {
    fn run(mut self) {
        let mut keeper = Keeper::new(&self.home, &self.launch);
        loop {
            self.build = self.latest_build();
            if let Some((package, _)) = &self.build {
                self.launch.package = package.clone();
            }
            let next = self.play(&mut keeper).unwrap_or_else(|failure| {
                keeper.retract();
                (self.tell)(Report::Failed(failure));
                self.wait_for_restart(&mut keeper)
            });
            let is_left = self.ends_turn(&next) || matches!(next, Next::Restart { afresh: true });
            if let Some(score) = self.forfeit.take().filter(|_| is_left) {
                (&mut keeper).keep(Change::Finished(score));
            }
            // What a launch that never succeeded has changed is not to be kept.
            let is_saved = self.settings.is_none() || keeper.flush();
            match next {
                Next::Restart { .. } => {}
                Next::HandOver(player) => {
                    if !is_saved {
                        (self.tell)(Report::Event(Event::Problem(t!("unsaved-lost"))));
                    }
                    drop(keeper);
                    self.launch.player = player;
                    keeper = Keeper::new(&self.home, &self.launch);
                }
                Next::End => return,
            }
        }
    }

    fn ends_turn(&self, next: &Next) -> bool {
        matches!((next, self.launch.mode), (Next::End, Mode::Turn))
    }

    /// Loads the plugin, and serves it for as long as it lasts.
    fn play(&mut self, keeper: &mut Keeper) -> Result<Next, Failure> {
        let plugin = self.launch.load(&self.home)?;
        let own = self.own_orders.clone();
        let alarm = move || _ = own.upgrade().map(|own| own.send(Order::Examine).is_ok());
        plugin.transport.watch(alarm);
        (self.tell)(Report::Loaded(Box::new(plugin.about().clone())));

        let mut session = Session::new(plugin, keeper);
        let started = self.launch.start(&mut session, self.settings.clone());
        self.pass_on(&mut session);
        match started {
            Ok(()) => (self.tell)(Report::Started),
            Err(Error::Failed(failure)) => return Err(failure),
            Err(refusal) => {
                self.settings = None;
                (self.tell)(Report::Refused(refusal));
                return Ok(Next::End);
            }
        }
        let next = self.serve(&mut session);
        self.forfeit = next.is_err().then(|| session.forfeit()).flatten();
        self.settings = Some(session.settings_in_force().clone());
        next
    }

    fn serve(&mut self, session: &mut Playing) -> Result<Next, Failure> {
        let until_tick = |session: &Playing| {
            let millis = session
                .wake_at()?
                .saturating_sub(session.plugin.clock.now());
            Some(Duration::from_millis(millis))
        };
        loop {
            let patience = until_tick(session).map_or(NEWS, |it| it.clamp(MIN_TICK, NEWS));
            let order = match self.next_order(Some(patience)) {
                Break(next) => {
                    // Keys can reach a window that has lost the focus, so the game may not know.
                    let told = self.carry_out(Order::Input(Input::FocusLost), session);
                    if self.ends_turn(&next) {
                        session.abandon();
                        return Ok(next);
                    }
                    // A failure now must not keep the next player waiting on this one's data.
                    let is_handed_over = matches!(next, Next::HandOver(_));
                    return if is_handed_over {
                        Ok(next)
                    } else {
                        told.map(|_| next)
                    };
                }
                Continue(order) => order.unwrap_or(Order::Examine),
            };
            if let Break(next) = self.carry_out(order, session)? {
                return Ok(next);
            }
            if until_tick(session) == Some(Duration::ZERO) {
                _ = self.carry_out(Order::Input(Input::Tick), session)?;
            }
        }
    }

    fn wait_for_restart(&mut self, keeper: &mut Keeper) -> Next {
        loop {
            let flow = match self.next_order(None) {
                Break(next) => Break(next),
                Continue(Some(Order::Open(file))) => {
                    self.launch.file = Some(file);
                    Break(Next::Restart { afresh: false })
                }
                Continue(Some(order)) => self.carry_out_without_plugin(order, keeper),
                Continue(None) => Continue(()),
            };
            if let Break(next) = flow {
                return next;
            }
        }
    }

    /// The next order, if one comes within `patience`.
    fn next_order(&mut self, patience: Option<Duration>) -> ControlFlow<Next, Option<Order>> {
        let watch = self.launch.watch.then_some(WATCH);
        let is_rebuilt = |it: &Self| it.latest_build().is_some_and(|new| Some(new) != it.build);
        match self.inbox.next(patience.into_iter().chain(watch).min()) {
            Ok(Order::HandOver(player)) => Break(Next::HandOver(player)),
            Ok(order) => Continue(Some(order)),
            Err(RecvTimeoutError::Disconnected) => Break(Next::End),
            Err(_) if is_rebuilt(self) => Break(Next::Restart { afresh: false }),
            Err(_) => Continue(None),
        }
    }

    fn carry_out(&self, order: Order, session: &mut Playing) -> Result<ControlFlow<Next>, Failure> {
        let done = match order {
            Order::Input(input) => session.input(input),
            Order::Step(by) => session.step(by),
            Order::Open(file) => (file.for_game(self.launch.package.id()))
                .and_then(|file| session.leave_for(Successor::Game(None, Some(file), None))),
            Order::Leave => session.leave(),
            Order::Configure { settings, keep } => session.configure(settings, keep),
            Order::Examine => (session.plugin.transport.is_well())
                .map_err(Error::Failed)
                .and_then(|()| session.hear()),
            Order::ReduceMotion(is_reduced) => {
                session.store.player.reduce_motion = is_reduced;
                session.change_player()
            }
            Order::ScreenReader(is_running) => {
                session.store.player.screen_reader = is_running;
                session.change_player()
            }
            Order::Reword => session.change_language().map(|()| {
                (self.tell)(Report::Reworded(Box::new(session.plugin.about().clone())));
            }),
            Order::Delete(_) => {
                _ = self.carry_out_without_plugin(order, session.store);
                session.change_player()
            }
            Order::Inquire => {
                (self.tell)(Report::UnderWay(session.is_under_way()));
                Ok(())
            }
            Order::Check(settings) => match session.check(&settings) {
                Err(Error::Failed(failure)) => return Err(failure),
                checked => {
                    (self.tell)(Report::Checked(checked.err().map(|it| it.to_string())));
                    Ok(())
                }
            },
            Order::Entries(from, count) => (session.entries(from.clone(), count))
                .map(|entries| (self.tell)(Report::Entries(from, entries))),
            order => return Ok(self.carry_out_without_plugin(order, session.store)),
        };
        self.pass_on(session);
        match done {
            Ok(()) => {}
            Err(Error::Failed(failure)) => return Err(failure),
            Err(refusal) => (self.tell)(Report::Event(Event::Problem(refusal.to_string()))),
        }
        Ok(Continue(()))
    }

    fn carry_out_without_plugin(&self, order: Order, keeper: &mut Keeper) -> ControlFlow<Next> {
        match (order, &keeper.latest) {
            (Order::Save(path), Some(game)) => (self.tell)(match game.write(&path) {
                Ok(()) => Report::Saved(path),
                Err(error) => Report::Event(Event::Problem(error.to_string())),
            }),
            (Order::SaveAs, Some(game)) => (self.tell)(Report::ToSave(game.clone())),
            (Order::ReduceMotion(is_reduced), _) => keeper.player.reduce_motion = is_reduced,
            (Order::ScreenReader(is_running), _) => keeper.player.screen_reader = is_running,
            (Order::Scoreboard(wanted), _) => {
                (self.tell)(Report::Scoreboard(Box::new(keeper.scoreboard(&wanted))));
            }
            (Order::Results, _) => (self.tell)(match keeper.log() {
                Ok(log) => Report::Results(Box::new(log)),
                Err(error) => Report::Event(Event::Problem(error.to_string())),
            }),
            (Order::Delete(record), _) => {
                if let Err(error) = keeper.delete(&record) {
                    (self.tell)(Report::Event(Event::Problem(error.to_string())));
                }
            }
            (Order::Inquire, _) => (self.tell)(Report::UnderWay(false)),
            (Order::Restart { afresh }, _) => {
                if afresh {
                    let news = keeper.set_aside(t!("game-given-up"));
                    (self.tell)(Report::Done(news));
                }
                return Break(Next::Restart { afresh });
            }
            _ => {}
        }
        Continue(())
    }

    /// Gives the window the session's events.
    fn pass_on(&self, session: &mut Playing) {
        for event in session.events() {
            if let Event::Changed(_, Some(controls)) = &event {
                session.store.phrasebook.learn(controls);
            }
            (self.tell)(Report::Event(event));
        }
    }

    fn latest_build(&self) -> Option<(Package, SystemTime)> {
        let Launch { package, watch, .. } = &self.launch;
        let read = watch.then(|| Package::read(&package.folder))?.ok()?;
        let built = fs::metadata(&read.library).ok()?.modified().ok()?;
        (read.id() == package.id()).then_some((read, built))
    }
}
