//! Long work on the library, done in jobs while the player plays on.

use std::sync::Arc;

use pegboard_sdk::controls::Progress;
use pegboard_sdk::dialog::Answer;
use pegboard_sdk::file::Folder;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_solver::Metric;

use crate::action::Action;
use crate::errand::Errand;
use crate::library::{Intake, Library, Shelf};
use crate::play::search;
use crate::work::Tally;
use crate::work::import::Importer;
use crate::work::optimise::{self, Optimiser};

/// The key of the field that says what to optimise for.
const METRIC: &str = "for";

#[derive(Default)]
pub struct Chores(Vec<Chore>);

/// Words what a chore is doing.
type Activity = fn() -> String;

struct Chore {
    /// What the player is told meanwhile, unless it is no concern of theirs.
    activity: Option<Activity>,
    job: Job<Done>,
}

/// What a chore came to.
#[derive(Default)]
pub struct Done {
    pub news: Option<Message>,
    /// The keys of the collections that it opened, of those that have solutions to take.
    pub offers: Vec<String>,
    /// Whether it has brought saved games.
    pub has_games: bool,
}

impl Chores {
    /// Shows any that is under way, unless there is something better to say.
    pub fn controls(&self, controls: Controls) -> Controls {
        let Some((activity, job)) = self.shown() else {
            return controls;
        };
        let is_plain = controls
            .message
            .as_ref()
            .is_none_or(|it| it.tone == Tone::Info && it.actions.is_empty());
        let controls = controls.command(Action::StopChore.command());
        match is_plain && controls.progress.is_none() {
            true => {
                let Progress {
                    fraction, label, ..
                } = job.progress();
                let message =
                    Message::from(format!("{} {label}", activity())).action(Action::StopChore.id());
                controls
                    .message(message)
                    .progress(Progress::new(fraction, ""))
            }
            false => controls,
        }
    }

    /// Stops the work that is shown. What it has done stays.
    pub fn stop(&self) {
        self.shown().inspect(|(_, job)| job.cancel());
    }

    pub fn is_idle(&self) -> bool {
        self.shown().is_none()
    }

    /// What those have come to that have ended.
    pub fn ended(&mut self) -> Vec<Result<Done>> {
        let mut ended = Vec::new();
        self.0
            .retain_mut(|chore| chore.job.poll().map(|done| ended.push(done)).is_none());
        ended
    }

    /// Makes the indexes of `shelves`, unless some are being made already.
    pub fn catalogue(&mut self, shelves: Vec<Arc<Shelf>>, cx: &mut Context) {
        if !shelves.is_empty() && self.0.iter().all(|chore| chore.activity.is_some()) {
            self.start(None, cx, move |errand| {
                let shelves = shelves.into_iter().take_while(|_| errand.goes_on());
                shelves.for_each(|shelf| shelf.catalogue(|| errand.goes_on()));
                Done::default()
            });
        }
    }

    pub fn open_folder(&mut self, folder: Folder, library: &Library, cx: &mut Context) {
        let library = library.clone();
        self.start(Some(|| t!("opening-folder")), cx, move |errand| {
            let mut offers = Vec::new();
            let load = Intake::new(&library).admit_all(folder, errand, |shelf| {
                offers.extend((shelf.label.records > 0).then(|| shelf.key.clone()));
            });
            let opened = t!("opened", collections = load.collections);
            let news = match &load.left_out[..] {
                [] => Message::new(Tone::Success, opened),
                all @ [first, ..] => {
                    let text = format!(
                        "{opened} {}",
                        t!("left-out-files", files = all.len(), first)
                    );
                    Message::new(Tone::Warning, text)
                }
            };
            let take = (!offers.is_empty()).then_some(Action::Take.id());
            let news = Some(
                take.into_iter()
                    .fold(news.action(Action::Levels.id()), Message::action),
            );
            Done {
                news,
                offers,
                ..Done::default()
            }
        });
    }

    /// Takes the solutions of the collections with these keys as the player's own.
    pub fn take(&mut self, keys: Vec<String>, library: &Library, cx: &mut Context) {
        let library = library.clone();
        self.start(Some(|| t!("checking-solutions")), cx, move |errand| {
            let mut importer = Importer::new(&library.records);
            for (done, key) in keys.iter().enumerate().take_while(|_| errand.goes_on()) {
                if let Some(shelf) = library.apart().shelf(key) {
                    errand.report(done as f32 / keys.len() as f32, shelf.title());
                    importer.take(&shelf, errand);
                }
            }
            let haul = importer.finish();
            let done = Done::saying(match haul.reasons.first() {
                Some(first) => Message::new(Tone::Warning, format!("{} {first}", haul.summary())),
                None => Message::new(Tone::Success, haul.summary()),
            });
            Done {
                has_games: haul.snapshots > 0,
                ..done
            }
        });
    }

    pub fn optimise_form() -> Form {
        let metrics = [("pushes", t!("pushes")), ("moves", t!("moves"))];
        Form::new(Action::OptimiseAll.id(), t!("optimise-title"), t!("start"))
            .text(t!("optimise-text"))
            .field(Field::choice(
                METRIC,
                t!("optimise-fewest"),
                metrics,
                "pushes",
            ))
    }

    pub fn optimise(&mut self, answer: &Answer, shelf: Arc<Shelf>, cx: &mut Context) {
        let metric = optimise::metric(answer.values.text(METRIC));
        let (records, time) = (cx.records(), search::time(cx));
        self.start(Some(|| t!("optimising")), cx, move |errand| {
            if shelf.index().is_none() {
                shelf.catalogue(|| errand.goes_on());
            }
            let tally = Tally::read(&records);
            let rows = shelf
                .index()
                .into_iter()
                .flat_map(|index| index.rows())
                .enumerate();
            let solved = rows.filter(|(_, row)| row.id.is_some_and(|id| tally.is_solved(id)));
            let solved: Vec<usize> = solved.map(|(index, _)| index).collect();
            let (levels, records) = (solved.len(), &records);
            let mut optimiser = Optimiser {
                metric,
                time,
                levels,
                done: 0,
                records,
                errand,
            };
            let results = solved
                .into_iter()
                .take_while(|_| errand.goes_on())
                .filter_map(|index| optimiser.improve(&shelf.puzzle(index).ok()?, index + 1, None));
            let costs = Vec::from_iter(
                results.map(|(old, new)| [old, new].map(|it| optimise::cost(&it, metric))),
            );
            let [before, after] = [0, 1].map(|at| costs.iter().map(|it| it[at].0).sum::<usize>());
            let shortened = costs.iter().filter(|[old, new]| new < old).count();
            let tried = costs.len();
            Done::saying(match tried {
                0 => Message::new(Tone::Warning, t!("none-to-optimise")),
                _ => Message::new(
                    Tone::Success,
                    match metric {
                        Metric::Pushes => t!("optimised-pushes", shortened, tried, before, after),
                        Metric::Moves => t!("optimised-moves", shortened, tried, before, after),
                    },
                ),
            })
        });
    }

    fn start(
        &mut self,
        activity: Option<Activity>,
        cx: &mut Context,
        work: impl FnOnce(Errand) -> Done + Send + 'static,
    ) {
        let job = cx.spawn(|worker| work(Errand::Job(worker)));
        self.0.push(Chore { activity, job });
    }

    fn shown(&self) -> Option<(Activity, &Job<Done>)> {
        self.0
            .iter()
            .rev()
            .find_map(|chore| Some((chore.activity?, &chore.job)))
    }
}

impl Done {
    fn saying(news: Message) -> Self {
        Self {
            news: Some(news),
            ..Self::default()
        }
    }
}
