//! Every stored format. The samples are as a release wrote them, and are never updated.

use std::fs;
use std::path::{Path, PathBuf};

use pegboard_runtime::package::Manifest;
use pegboard_runtime::preferences::Appearance;
use pegboard_runtime::storage::autosave::Autosave;
use pegboard_runtime::storage::document::Document;
use pegboard_runtime::storage::results::Results;
use pegboard_runtime::storage::settings;
use pegboard_runtime::{Home, Preferences};
use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{RngExt, SeedableRng};
use pegboard_sdk::score::Outcome;
use pegboard_sdk::settings::{Field, Settings};
use tempfile::TempDir;

fn sample(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples/format-1")
        .join(path)
}

fn fields() -> [Field; 4] {
    [
        Field::integer("pegs", "", 2..=8, 4),
        Field::choice("repeats", "", [("yes", ""), ("no", "")], "yes"),
        Field::toggle("loud", "", false),
        Field::text("motto", "", ""),
    ]
}

fn sample_settings() -> Settings {
    Settings::new()
        .with("pegs", 5)
        .with("repeats", "no")
        .with("loud", true)
        .with("motto", "Très bien")
}

fn document(bytes: impl AsRef<[u8]>) -> (TempDir, Document) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), bytes).unwrap();
    let document = Document::at(folder.path().join("a.toml"));
    (folder, document)
}

fn read_settings(bytes: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let ((_folder, document), mut problems) = (document(bytes), Vec::new());
    (
        settings::read(&document, &fields(), &mut problems),
        problems,
    )
}

/// `text` as editors and web pages might leave it.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        text.chars().map(|c| c as u8).collect(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace(' ', "\u{a0}").into(),
        text.replace(" \"", " “").replace("\"\n", "”\n").into(),
    ]
}

#[test]
fn the_samples_of_format_1_open_whole() {
    let (game, problems) = (sample("games/sample"), &mut Vec::new());
    let id = || "sample".parse().unwrap();
    let preferences = Preferences {
        player: "Player é".into(),
        theme: Appearance::Dark,
        language: String::new(),
        reduce_motion: true,
        wheel_steps: false,
        plugin_folders: vec!["/opt/puzzles".into()],
        disabled: ["off".parse().unwrap()].into(),
        introduced: [id()].into(),
        scoreboards: [id()].into(),
        last_game: Some(id()),
        window: Some((1280, 900)),
    };
    assert_eq!(
        Preferences::read(&Home::under(sample("")), problems),
        preferences
    );
    let file = Document::at(sample("settings/sample.toml"));
    assert_eq!(
        settings::read(&file, &fields(), problems),
        sample_settings()
    );

    let saved = Autosave::latest(&game).unwrap().unwrap();
    assert_eq!(saved.settings.integer("pegs"), 5);
    assert_eq!(
        (saved.game, saved.title, saved.save),
        (id(), "Level 3".into(), "version = 1\ngame = 7\n".into())
    );
    let mut records = Vec::new();
    let read = Results::in_folder(&game).each(|record| {
        records.push(record);
        Ok::<_, std::io::Error>(())
    });
    problems.extend(read.unwrap());
    let record = &records[0];
    assert_eq!(
        (record.outcome, record.assisted, record.metrics["seconds"]),
        (Outcome::GaveUp, true, 1.5)
    );
    let manifest = Manifest::read(&sample("plugins/sample")).unwrap();
    assert_eq!(
        (manifest.id, manifest.extensions),
        (id(), vec!["smp".into()])
    );
    assert_eq!(*problems, [""; 0]);
}

#[test]
fn settings_and_manifests_read_the_same_however_they_were_saved() {
    for bytes in variants(&fs::read_to_string(sample("settings/sample.toml")).unwrap()) {
        assert_eq!(read_settings(bytes), (sample_settings(), Vec::new()));
    }
    let manifest = fs::read_to_string(sample("plugins/sample/plugin.toml")).unwrap();
    for bytes in variants(&manifest) {
        assert_eq!(
            Manifest::parse(&bytes).unwrap(),
            Manifest::parse(manifest.as_bytes()).unwrap()
        );
    }
}

#[test]
fn a_wrong_value_names_its_key_and_costs_no_other() {
    let text = fs::read_to_string(sample("settings/sample.toml")).unwrap();
    for wrong in [
        "99", "\"many\"", "five", "[5", "", "{", "\"5", "5 5", "'''5",
    ] {
        let (settings, problems) =
            read_settings(text.replace("pegs = 5", &format!("pegs = {wrong}")));
        assert_eq!(settings, sample_settings().with("pegs", 4));
        assert!(
            matches!(&problems[..], [problem] if problem.contains("`pegs`")),
            "{problems:?}"
        );
    }

    let (folder, mut problems) = (tempfile::tempdir().unwrap(), Vec::new());
    fs::write(
        folder.path().join("pegboard.toml"),
        "theme = 'mauve'\nplayer = 'Me'",
    )
    .unwrap();
    let preferences = Preferences::read(&Home::under(folder.path().into()), &mut problems);
    assert!(preferences.player == "Me" && problems[0].contains("`theme`"));
}

#[test]
fn writing_settings_keeps_comments_and_unknown_keys_and_any_text() {
    let (_folder, document) = document("# Mine\n[settings]\npegs = 5 # more\nlater = 1\n");
    let changed = sample_settings()
        .with("pegs", 6)
        .with("motto", "\"\n[x]\\ = '''");
    settings::write(&document, &changed).unwrap();
    let text = fs::read_to_string(document.path()).unwrap();
    assert!(
        ["# Mine", "pegs = 6 # more", "later = 1", "format = 1"]
            .iter()
            .all(|it| text.contains(it)),
        "{text}"
    );
    assert_eq!(read_settings(text).0, changed);
}

#[test]
fn a_mistake_on_any_line_costs_no_other_and_a_write_keeps_its_words() {
    let text = fs::read_to_string(sample("settings/sample.toml")).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    for wrong in [
        "stray words",
        "word",
        "= 3",
        "x = five",
        "x = [1,",
        "x = {",
        "x = 'open",
        "x = \"\"\"",
        "[heading",
        "]",
        "a.b = = 1",
        "x = [\n1 2,\n]",
        "x\u{a0}=\u{a0}“open",
        "// note",
    ] {
        for at in 0..=lines.len() {
            let typed = [&lines[..at], &[wrong], &lines[at..]].concat().join("\n");
            let (_folder, document) = document(&typed);
            let mut problems = Vec::new();
            let read = settings::read(&document, &fields(), &mut problems);
            assert_eq!(read, sample_settings(), "{typed}\n{problems:?}");
            assert!(
                problems[0].contains(&format!("ine {}", at + 1)),
                "{typed}\n{problems:?}"
            );
            assert_eq!(fs::read_to_string(document.path()).unwrap(), typed);

            settings::write(&document, &Settings::new().with("pegs", 6)).unwrap();
            let written = fs::read_to_string(document.path()).unwrap();
            let words = wrong.split(|c: char| !c.is_alphanumeric());
            assert!(
                words.into_iter().all(|word| written.contains(word)),
                "{written}"
            );
            assert_eq!(
                read_settings(written),
                (sample_settings().with("pegs", 6), vec![])
            );
        }
    }
}

#[test]
fn whatever_was_typed_a_setting_that_is_written_is_read_back() {
    let pieces = [
        "[",
        "]",
        "[[",
        "]]",
        "{",
        "}",
        "=",
        " = ",
        ",",
        ".",
        "\n",
        "\n",
        "\n",
        "\"",
        "'",
        "'''",
        "#",
        "\\",
        "a",
        "pegs",
        "settings",
        "[settings]\n",
        "pegs = 5\n",
        "1",
        "é",
        "“",
        "\u{a0}",
        "\u{7f}",
    ];
    let (mut rng, (_folder, document)) = (ChaCha8Rng::seed_from_u64(1), document(""));
    for _ in 0..200 {
        let length = rng.random_range(0..30);
        let typed: String = (0..length)
            .map(|_| pieces[rng.random_range(0..pieces.len())])
            .collect();
        fs::write(document.path(), &typed).unwrap();
        settings::write(&document, &Settings::new().with("pegs", 7)).expect(&typed);
        let read = settings::read(&document, &fields(), &mut Vec::new());
        assert_eq!(read.integer("pegs"), 7, "{typed:?}");
    }
}

#[test]
fn a_long_file_of_mistakes_gives_a_few_messages_and_drops_nothing_in_silence() {
    let padding = format!("# {}\n", "x".repeat(600)).repeat(3);
    let with = |wrong| format!("{}pegs = 5\n", format!("{padding}{wrong}\n").repeat(240));
    let (settings, problems) = read_settings(with("x = five"));
    assert_eq!((settings.integer("pegs"), problems.len()), (5, 6));
    assert!(problems[5].contains("240 mistakes"));
    let (_, problems) = read_settings(with("x = ["));
    assert!(
        problems.len() <= 7 && problems.concat().contains("too many mistakes"),
        "{problems:?}"
    );
}

#[test]
fn a_file_that_is_not_text_is_named_as_such_and_left_alone() {
    let bytes: Vec<u8> = "pegs = 5"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert!(read_settings(&bytes).1[0].contains("UTF-16 without a byte-order mark"));
    let (_folder, document) = document(&bytes);
    assert!(settings::write(&document, &sample_settings()).is_err());
    assert_eq!(fs::read(document.path()).unwrap(), bytes);
}

#[test]
fn a_wrong_preference_that_is_replaced_is_kept_as_a_comment() {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut problems) = (Home::under(folder.path().into()), Vec::new());
    fs::write(
        home.preferences(),
        "[settings]\ndisabled = [\n'One',\n'two']",
    )
    .unwrap();
    let disable = |it: &mut Preferences| it.switch(&"three".parse().unwrap(), false);
    Preferences::default().update(&home, disable).unwrap();
    assert!(
        fs::read_to_string(home.preferences())
            .unwrap()
            .contains("# 'One',\n# 'two']")
    );
    assert_eq!(
        (
            Preferences::read(&home, &mut problems).disabled.len(),
            problems
        ),
        (1, vec![])
    );
}

#[test]
#[cfg(unix)]
fn a_write_through_a_link_keeps_the_link() {
    for target in ["a.toml", "missing.toml"] {
        let (folder, _) = document("pegs = five");
        let link = Document::at(folder.path().join("link.toml"));
        std::os::unix::fs::symlink(target, link.path()).unwrap();
        settings::write(&link, &sample_settings()).unwrap();
        assert!(link.path().is_symlink());
        assert_eq!(
            read_settings(fs::read(folder.path().join(target)).unwrap()).0,
            sample_settings()
        );
    }
}

#[test]
fn two_copies_keep_each_others_preferences() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::under(folder.path().into());
    for id in ["one", "two"] {
        Preferences::default()
            .update(&home, |it| it.switch(&id.parse().unwrap(), false))
            .unwrap();
    }
    assert_eq!(Preferences::read(&home, &mut Vec::new()).disabled.len(), 2);
}
