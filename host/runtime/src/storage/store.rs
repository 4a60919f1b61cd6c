//! A game's records: one SQLite database, which all its windows and commands share.

use std::path::Path;

use pegboard_sdk::protocol::{Owner, Page, Query, Write};
use pegboard_sdk::records::{DISPLACED, PROGRESS, STORED};
use pegboard_sdk::t;

mod connection;
mod database;
mod fault;
mod migration;
mod overlay;
mod tables;
mod writer;

use self::database::{Database, Mended};
use self::fault::Fault;
use self::migration::Migration;
use self::overlay::Overlay;
use self::tables::{Batch, EVERYONE, Receipt, Revisions};
use self::writer::{Revision, Writer};
use super::{Error, file_name, folder};

/// The number of the player who has what was stored before there were several.
pub const FIRST_PLAYER: u32 = 1;
/// How many bytes may wait for the disk.
const MAX_UNWRITTEN: usize = 1 << 30;

/// One window's or command's view of a game's records, as one player.
#[derive(Debug)]
pub struct Records {
    player: u32,
    database: Database,
    writer: Writer,
    migration: Migration,
    /// The first release's texts, while the disk does not let them come over.
    unmigrated: Overlay,
    /// What the disk has refused, and what has come since the last flush.
    unwritten: Overlay,
    fresh: Overlay,
    /// The revision at which the game last caught up, once the store has been opened.
    seen: Option<Revision>,
    /// The revision up to which there is no news.
    heard: Revision,
    has_failed: bool,
    /// Every problem so far, of which the first `told` have been.
    problems: Vec<String>,
    told: usize,
}

impl Records {
    /// The records in a game's `folder`. Nothing is opened until it is needed.
    pub fn in_folder(folder: &Path, player: u32) -> Self {
        Self {
            player,
            database: Database::in_folder(folder),
            writer: Writer::new(),
            migration: Migration::in_folder(folder),
            unmigrated: Overlay::default(),
            unwritten: Overlay::default(),
            fresh: Overlay::default(),
            seen: None,
            heard: 0,
            has_failed: false,
            problems: Vec::new(),
            told: 0,
        }
    }

    /// The first records of a range, with every write that was kept, flushed or not.
    pub fn read(&mut self, query: &Query) -> Page {
        self.open();
        let owner = self.number(query.owner);
        let page = |[low, middle, top]: [&Overlay; 3], rows: &mut dyn Iterator<Item = _>| {
            let rows = middle.over(owner, query, low.over(owner, query, rows));
            Page::of(top.over(owner, query, rows))
        };
        let read = self.reading(|it| {
            let overlays = [&it.unmigrated, &it.unwritten, &it.fresh];
            (it.database).read(|db| tables::range(db, owner, query, |rows| page(overlays, rows)))
        });
        let overlays = [&self.unmigrated, &self.unwritten, &self.fresh];
        read.unwrap_or_else(|| page(overlays, &mut std::iter::empty()))
    }

    /// The end of a key, which no window has been given and which sorts after those that were.
    pub fn stamp(&mut self) -> String {
        self.open();
        self.writer.stamp()
    }

    /// Whether another window has changed a record since the game last caught up.
    pub fn has_news(&mut self) -> bool {
        self.open();
        self.revisions().visible > self.heard
    }

    /// Notes that the game is about to learn of all that other windows have written.
    pub fn catch_up(&mut self) {
        if self.seen.is_none() && self.migration.is_due() {
            self.inherit();
        }
        self.heard = self.revisions().all;
        self.seen = Some(self.heard);
    }

    /// Takes a write.
    pub fn keep(
        &mut self,
        Write {
            owner, key, text, ..
        }: Write,
    ) {
        let seen = self.open();
        // Removals are refused too: what did not fit may be the copy of what they would remove.
        if self.unwritten.size() + self.fresh.size() > MAX_UNWRITTEN {
            let limit = MAX_UNWRITTEN >> 30;
            return self.fail(t!("store-backlog", limit));
        }
        self.fresh.put(self.number(owner), key, text, seen);
    }

    /// Drops the writes taken since the last flush, which the game never finished.
    pub fn retract(&mut self) {
        self.fresh = Overlay::default();
    }

    /// Writes all that was taken, or none of it. What is refused is tried again next time.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.unwritten.absorb(std::mem::take(&mut self.fresh));
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let written = self.mending(|it| {
            // A migration that came later would undo these changes.
            if !it.unmigrated.is_empty() {
                it.migrate()?;
            }
            it.database.write(|db| {
                let mut batch = Batch::begin(db, &mut it.writer, it.player)?;
                it.unwritten.edits().try_for_each(|it| batch.apply(it))?;
                batch.commit()
            })
        });
        let receipt = written.map_err(|fault| fault.writing(self.database.path()))?;
        self.unwritten = Overlay::default();
        self.note(&receipt);
        Ok(())
    }

    /// Whether a read may have missed records, or a write was dropped. A problem says why.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// What the player has yet to be told.
    pub fn problems(&mut self) -> Vec<String> {
        for error in std::mem::take(&mut self.migration.unread) {
            self.tell(error.to_string());
        }
        let told = std::mem::replace(&mut self.told, self.problems.len());
        self.problems[told..].into()
    }

    /// What the game has given the launcher to show of the player's progress. This only looks: what
    /// is damaged or yet to come over is left for the game, which can tell the player.
    pub fn progress(&mut self) -> Option<String> {
        let (owner, mut query) = (self.player, Query::under(Owner::Player, PROGRESS));
        query.to = Some(format!("{PROGRESS}\0"));
        let first = |rows: &mut dyn Iterator<Item = (String, String)>| rows.next();
        let read = (self.database).read(|db| tables::range(db, owner, &query, first));
        read.ok()??.map(|(_, text)| text)
    }

    /// Deletes every record of the player's. What the first player has stored stays, since a game
    /// may have yet to move what all share out of it. Damage is an error, and is left for the game.
    pub fn erase(&mut self) -> Result<(), Error> {
        self.flush()?;
        if !self.database.path().exists() {
            return Ok(());
        }
        let spared = (self.player == FIRST_PLAYER).then(|| Query::under(Owner::Player, STORED));
        let erased = self.database.write(|db| {
            let mut batch = Batch::begin(db, &mut self.writer, self.player)?;
            batch.erase(self.player, spared.as_ref())?;
            batch.commit().map(drop)
        });
        erased.map_err(|fault| fault.writing(self.database.path()))
    }

    fn number(&self, owner: Owner) -> u32 {
        match owner {
            Owner::Everyone => EVERYONE,
            Owner::FirstPlayer => FIRST_PLAYER,
            _ => self.player,
        }
    }

    /// Catches up if this is the first use, and returns the revision that the game has seen.
    fn open(&mut self) -> Revision {
        if self.seen.is_none() {
            self.catch_up();
        }
        self.seen.unwrap_or_default()
    }

    fn revisions(&mut self) -> Revisions {
        self.database.thaw();
        let read = self.reading(|it| it.database.read(|db| tables::revisions(db, it.player)));
        let revisions = read.unwrap_or_default();
        self.writer.witness(revisions.all);
        revisions
    }

    /// Brings over the first release's store, or failing that shows it where it is.
    fn inherit(&mut self) {
        if self.mending(Self::migrate).is_err() {
            let read = self.reading(|it| it.database.read(|db| it.migration.preview(Some(db))));
            self.unmigrated =
                (read.or_else(|| self.migration.preview(None).ok())).unwrap_or_default();
        }
    }

    fn migrate(&mut self) -> Result<(), Fault> {
        let receipt =
            (self.database).write(|db| (self.migration).run(db, &mut self.writer, self.player))?;
        self.unmigrated = Overlay::default();
        self.note(&receipt);
        Ok(())
    }

    /// What `work` reads, unless there is no database or it cannot be read.
    fn reading<T>(&mut self, work: impl Fn(&mut Self) -> Result<Option<T>, Fault>) -> Option<T> {
        self.mending(work).unwrap_or_else(|fault| {
            self.fail(fault.reading(self.database.path()).to_string());
            None
        })
    }

    /// Does `work`, and if it finds the database damaged, does it again in a new one.
    fn mending<T>(&mut self, work: impl Fn(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        let why = match work(self) {
            Err(Fault::Damaged(why)) => why,
            done => return done,
        };
        let Ok(mended) = self.database.mend(&mut self.writer) else {
            return Err(Fault::Damaged(why));
        };
        let damage = Error::Damaged(self.database.path().into(), why).to_string();
        self.fail(match mended {
            Some(Mended { aside, salvaged }) => t!(
                "store-salvaged",
                damage,
                file = file_name(&aside),
                count = salvaged.to_string()
            ),
            None => t!("store-mended", damage),
        });
        work(self)
    }

    /// Takes note of this window's own batch, which is no news to it.
    fn note(&mut self, receipt: &Receipt) {
        if receipt.before.visible <= self.heard {
            self.heard = receipt.revision;
        }
        if let Some(key) = &receipt.displaced {
            let game = file_name(folder::of(self.database.path()));
            let command = format!("pegboard plugin store {game} {DISPLACED}");
            self.tell(t!("store-displaced", key, command));
        }
    }

    fn fail(&mut self, problem: String) {
        self.has_failed = true;
        self.tell(problem);
    }

    fn tell(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
