//! The file chooser of Windows and of macOS.

use iced::{Task, window};

use super::{Choice, Wanted};

/// Opens the system's file chooser over the window.
pub fn choose(title: String, wanted: Wanted) -> Task<Choice> {
    let over = move |id| {
        let title = title.clone();
        window::run(id, move |window| {
            rfd::AsyncFileDialog::new()
                .set_title(title)
                .set_parent(&window)
        })
    };
    window::latest().and_then(over).then(move |dialog| {
        let wanted = wanted.clone();
        Task::future(async move {
            let chosen = match wanted {
                Wanted::File(it) if it.is_empty() => dialog.pick_file().await,
                Wanted::File(it) => dialog.add_filter(it.join(", "), &it).pick_file().await,
                Wanted::Folder => dialog.pick_folder().await,
                Wanted::Place(name) => dialog.set_file_name(name).save_file().await,
            };
            chosen.map_or(Choice::Cancelled, |file| Choice::Path(file.path().into()))
        })
    })
}
