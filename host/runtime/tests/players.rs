//! The roster: who is who, and that nobody gets another's data.

use std::fs;
use std::path::{Path, PathBuf};

use pegboard_runtime::players::{Error, Member, Players, Progress, Unfit};
use pegboard_runtime::storage::results::{Ledger, Record};
use pegboard_runtime::storage::store::{FIRST_PLAYER, Records};
use pegboard_runtime::{Home, Id, Preferences, preferences};
use pegboard_sdk::protocol::{Owner, Write};
use pegboard_sdk::records::PROGRESS;
use pegboard_sdk::score::Score;
use tempfile::TempDir;

/// A home whose preferences name the player "First".
struct House {
    folder: TempDir,
    home: Home,
    players: Players,
}

impl House {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::under(folder.path().into());
        fs::write(home.preferences(), "player = 'First'").unwrap();
        let players = Players::of(&home);
        Self {
            folder,
            home,
            players,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn win(&self, signature: &str) {
        let record = Record::new(Score::won("b"), signature.into(), 1);
        Ledger::of(&self.home, &game()).append(&record).unwrap();
    }

    fn wins(&mut self, name: &str) -> usize {
        match self
            .players
            .find(name)
            .unwrap()
            .progress(&self.home, &game())
        {
            Some(Progress::Counted { wins, .. }) => wins,
            _ => 0,
        }
    }

    fn names(&mut self) -> Vec<String> {
        let roster = self.players.list().unwrap();
        roster.members().iter().map(|it| it.name.clone()).collect()
    }

    fn tell(&self, member: &Member, progress: &str) {
        let mut records = Records::in_folder(&self.home.game(&game()), member.number);
        records.keep(Write::new(
            Owner::Player,
            PROGRESS.into(),
            Some(progress.into()),
        ));
        records.flush().unwrap();
    }
}

fn game() -> Id {
    "game".parse().unwrap()
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/format-1");
    let roster = Players::of(&Home::under(samples)).roster().unwrap();
    assert_eq!(roster.find("player É").unwrap().number, 4);
    let signatures = roster.signatures();
    assert_eq!(
        ["before", "Gone"].map(|it| signatures.owner(it)),
        [Some("After"), None]
    );
}

#[test]
fn spellings_of_one_name_are_one_player_and_unfit_names_are_refused() {
    let mut house = House::new();
    let players = &mut house.players;
    for [name, other] in [
        ["Ann", " ANN "],
        ["Zoë B", "ZOE\u{308}\u{a0} b\u{200b}"],
        ["Straße", "STRASSE"],
        ["Οδος", "ΟΔΟΣ"],
    ] {
        let added = players.add(name).unwrap();
        assert_eq!(players.named(other).unwrap(), added);
        assert!(matches!(players.add(other), Err(Error::Taken(it)) if it == name));
        assert!(matches!(
            players.rename("First", other),
            Err(Error::Taken(_))
        ));
    }
    for (name, why) in [
        (" \u{200b}", Unfit::Empty),
        ("a\nb", Unfit::Control('\n')),
        (&"x".repeat(101), Unfit::Long),
    ] {
        let refusals = [
            players.add(name).err(),
            players.named(name).err(),
            players.rename("Ann", name).err(),
        ];
        assert!(
            refusals
                .iter()
                .all(|it| matches!(it, Some(Error::Unfit(it)) if *it == why))
        );
    }
    players.rename("ann", "ANN").unwrap();
    assert_eq!(house.names(), ["First", "ANN", "Zoë B", "Straße", "Οδος"]);
}

#[test]
fn the_current_player_is_the_first_and_every_name_in_results_is_a_player() {
    let (mut house, long) = (House::new(), "x".repeat(500));
    for name in ["Ann", "ann", "first", "a\u{1b}b", &long, ""] {
        house.win(name);
    }
    assert_ne!(house.players.named("ANN").unwrap().number, FIRST_PLAYER);
    assert_eq!(house.players.current().unwrap().number, FIRST_PLAYER);
    assert_eq!(house.players.named(&long).unwrap().name, long);
    let names = house.names();
    assert_eq!(names, ["First", "ANN", "a\u{1b}b", &long, "Unnamed"]);
    assert_eq!(
        names.iter().map(|it| house.wins(it)).collect::<Vec<_>>(),
        [1, 2, 1, 1, 1]
    );
}

#[test]
fn a_rename_keeps_everything_and_gives_nothing_to_the_next_of_that_name() {
    let mut house = House::new();
    let before = house.players.current().unwrap();
    house.win(before.signature());
    house.players.rename("First", "Second").unwrap();
    let after = house.players.current().unwrap();
    let namesake = house.players.add("first").unwrap();
    assert_eq!(
        (after.number, after.name.as_str()),
        (before.number, "Second")
    );
    // A window that has not heard of the rename signs as it did.
    for member in [&before, &after, &namesake] {
        house.win(member.signature());
    }
    assert_eq!([house.wins("Second"), house.wins("First")], [3, 1]);

    for (old, new) in [("First", "Spare"), ("Second", "First"), ("Spare", "Second")] {
        house.players.rename(old, new).unwrap();
        let signature = house.players.find(new).unwrap().signature().to_owned();
        house.win(&signature);
    }
    assert_eq!([house.wins("First"), house.wins("Second")], [4, 3]);
    assert_eq!(house.names(), ["First", "Second"]);
}

#[test]
fn a_change_that_was_cut_short_holds_and_is_finished_by_the_next_start() {
    let mut house = House::new();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/format-1/players.toml");
    fs::copy(sample, house.home.roster()).unwrap();
    fs::write(house.home.preferences(), "player = 'Before'").unwrap();
    house.win("Gone");
    assert_eq!(house.players.current().unwrap().name, "After");
    assert_eq!(
        Preferences::read(&house.home, &mut Vec::new()).player,
        "After"
    );
    assert_eq!(
        fs::read(house.path("games/game/results.jsonl")).unwrap(),
        b""
    );
    assert_eq!(house.names(), ["After", "Player é"]);
}

#[test]
fn a_removal_takes_all_of_one_players_data_and_none_of_anothers() {
    for (gone, kept) in [("First", "Ann"), ("Ann", "First")] {
        let mut house = House::new();
        let [gone, kept] = [gone, kept].map(|name| house.players.named(name).unwrap());
        let saves = |member: &Member| {
            let folder = member.saves(&house.home, &game());
            [
                "autosave.pegsave",
                "autosave-2.pegsave.damaged",
                ".autosave.pegsave.flushed",
            ]
            .map(|it| folder.join(it))
        };
        let saves = [saves(&gone), saves(&kept)];
        for (member, saves) in [&gone, &kept].into_iter().zip(&saves) {
            house.win(member.signature());
            house.tell(member, "far");
            fs::create_dir_all(saves[0].parent().unwrap()).unwrap();
            saves.iter().for_each(|it| fs::write(it, "").unwrap());
        }
        let seat = house.players.seat(&gone).unwrap();
        assert!(matches!(
            house.players.remove(&gone),
            Err(Error::Playing(_))
        ));
        drop(seat);
        house.players.remove(&gone).unwrap();

        assert!(house.players.seat(&gone).is_err());
        assert_eq!(
            saves.map(|it| it.map(|it| it.exists())),
            [[false; 3], [true; 3]]
        );
        let progress = [&gone, &kept].map(|it| it.progress(&house.home, &game()));
        assert_eq!(progress, [None, Some(Progress::Told("far".into()))]);
        let results = fs::read_to_string(house.path("games/game/results.jsonl")).unwrap();
        assert!(results.lines().count() == 1 && results.contains(&kept.name));
        assert_eq!(house.players.current().unwrap(), kept);
        assert_eq!(house.players.add(&gone.name).unwrap().number, 3);
    }
}

#[test]
fn removing_the_last_player_leaves_a_new_one_with_the_login_name() {
    let mut house = House::new();
    for number in 2..4 {
        let last = house.players.current().unwrap();
        house.players.remove(&last).unwrap();
        assert_eq!(house.players.current().unwrap().number, number);
        assert_eq!(house.names(), [preferences::login_name()]);
    }
}

#[test]
fn a_damaged_or_lost_roster_never_gives_one_player_anothers_number() {
    let twice = |text: String| Some(text.replace("number = 2", "number = 1"));
    for damage in [
        |_| Some("next = [".into()),
        |_| Some(String::new()),
        twice,
        |_| None::<String>,
    ] {
        let mut house = House::new();
        let ann = house.players.add("Ann").unwrap();
        house.players.choose("Ann").unwrap();
        house.players.seat(&ann).unwrap();
        let roster = house.home.roster();
        let spoil = || match damage(fs::read_to_string(&roster).unwrap()) {
            Some(text) => fs::write(&roster, text).unwrap(),
            None => fs::remove_file(&roster).unwrap(),
        };
        spoil();
        let is_there = roster.exists();
        assert_eq!(house.players.current().unwrap(), ann);
        assert!(house.players.problems.remove(0).contains("spare copy"));
        assert_eq!(house.path("players.toml.damaged").exists(), is_there);

        spoil();
        fs::remove_file(house.path("players/spare.toml")).unwrap();
        assert_eq!(house.players.current().unwrap().number, 3);
        assert!(house.players.problems.remove(0).contains("afresh"));
    }
}

#[test]
fn a_roster_from_a_newer_release_is_left_alone() {
    let mut house = House::new();
    fs::write(house.home.roster(), "format = 2").unwrap();
    for refused in [house.players.current(), house.players.add("Ann")] {
        assert!(refused.unwrap_err().to_string().contains("newer Pegboard"));
    }
    assert_eq!(fs::read(house.home.roster()).unwrap(), b"format = 2");
}

#[test]
fn copies_that_add_players_at_once_give_each_one_number() {
    let mut house = House::new();
    let add = || {
        (0..8)
            .map(|it| Players::of(&house.home).named(&it.to_string()).unwrap())
            .collect::<Vec<_>>()
    };
    let [one, other] =
        std::thread::scope(|it| [it.spawn(add), it.spawn(add)].map(|it| it.join().unwrap()));
    assert_eq!((one, house.names().len()), (other, 9));
}

#[test]
fn a_roster_put_back_from_an_older_copy_gives_no_number_twice() {
    let mut house = House::new();
    house.players.add("Ann").unwrap();
    let older = fs::read(house.home.roster()).unwrap();
    let bob = house.players.add("Bob").unwrap();
    fs::create_dir_all(bob.saves(&house.home, &game())).unwrap();
    fs::write(house.home.roster(), older).unwrap();
    assert!(house.players.add("Cy").unwrap().number > bob.number);
}
