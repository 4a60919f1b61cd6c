//! Work that must not hold up the window.

use iced::Task;
use iced::futures::channel::oneshot;

/// Runs `work` on a thread of its own.
pub fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    let (sender, result) = oneshot::channel();
    let _ = std::thread::Builder::new().spawn(move || sender.send(work()));
    Task::future(async { result.await.ok() }).and_then(Task::done)
}
