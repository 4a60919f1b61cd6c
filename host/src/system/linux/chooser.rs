//! The desktop portal's file chooser, or else zenity's.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::process::Command;

use ashpd::WindowIdentifier;
use ashpd::desktop::ResponseError;
use ashpd::desktop::file_chooser::{FileFilter, SelectedFiles};
use iced::futures::executor::block_on;
use iced::{Task, window};

use crate::system::{Choice, Wanted};
use crate::task;

/// Opens the desktop's file chooser over the window.
pub fn choose(title: String, wanted: Wanted) -> Task<Choice> {
    let identify = |id| {
        window::run(id, |window| {
            let (surface, display) = (window.window_handle().ok()?, window.display_handle().ok()?);
            let (surface, display) = (surface.as_raw(), display.as_raw());
            block_on(WindowIdentifier::from_raw_handle(&surface, Some(&display)))
        })
    };
    window::latest().and_then(identify).then(move |parent| {
        let (title, wanted) = (title.clone(), wanted.clone());
        task::blocking(move || match block_on(portal(&title, &wanted, parent)) {
            Ok(files) => path_of(&files).map_or(Choice::Failed, |it| Choice::Path(it.into())),
            Err(ashpd::Error::Response(ResponseError::Cancelled)) => Choice::Cancelled,
            Err(ashpd::Error::Response(ResponseError::Other)) => Choice::Closed,
            Err(_) => zenity(&title, &wanted),
        })
    })
}

async fn portal(
    title: &str,
    wanted: &Wanted,
    parent: Option<WindowIdentifier>,
) -> ashpd::Result<SelectedFiles> {
    if let Wanted::Place(name) = wanted {
        let request = SelectedFiles::save_file().current_name(name.as_str());
        let request = request.title(title).identifier(parent).modal(true);
        return request.send().await?.response();
    }
    let filter = filter(wanted).map(|(name, patterns)| {
        (patterns.iter()).fold(FileFilter::new(&name), |filter, it| filter.glob(it))
    });
    let request = SelectedFiles::open_file().directory(matches!(wanted, Wanted::Folder));
    let request = request.title(title).identifier(parent).modal(true);
    request.filters(filter).send().await?.response()
}

/// The name of the chooser's filter and its patterns, which take either case.
fn filter(wanted: &Wanted) -> Option<(String, Vec<String>)> {
    let either = |it: char| format!("[{}{}]", it.to_lowercase(), it.to_uppercase());
    let pattern = |it: &String| format!("*.{}", String::from_iter(it.chars().map(either)));
    match wanted {
        Wanted::File(it) if !it.is_empty() => {
            Some((it.join(", "), it.iter().map(pattern).collect()))
        }
        _ => None,
    }
}

fn path_of(files: &SelectedFiles) -> Option<OsString> {
    let path = files.uris().first()?.as_str().strip_prefix("file://")?;
    let path = percent_encoding::percent_decode_str(path);
    Some(OsString::from_vec(path.collect()))
}

fn zenity(title: &str, wanted: &Wanted) -> Choice {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--modal", "--title", title]);
    match wanted {
        Wanted::File(_) => zenity.args(
            filter(wanted)
                .map(|(name, patterns)| format!("--file-filter={name} | {}", patterns.join(" "))),
        ),
        Wanted::Folder => zenity.arg("--directory"),
        Wanted::Place(name) => zenity.args(["--save", "--confirm-overwrite", "--filename", name]),
    };
    let Ok(mut output) = zenity.output() else {
        return Choice::Failed;
    };
    output.stdout.pop_if(|last| *last == b'\n');
    match output.status.code() {
        Some(0) if !output.stdout.is_empty() => {
            Choice::Path(OsString::from_vec(output.stdout).into())
        }
        Some(1) => Choice::Cancelled,
        _ => Choice::Failed,
    }
}
