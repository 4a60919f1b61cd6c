use crate::controls::Controls;
use crate::dialog::{Entry, Position};
use crate::file::{Confidence, File, Folder};
use crate::input::Input;
use crate::scene::Scene;
use crate::settings::Settings;
use crate::speech::Region;
use crate::tool::ToolCall;
use crate::{About, Context, Result, t};

/// A puzzle in play.
///
/// After each [`input`](Self::input) the SDK calls [`draw`](Self::draw),
/// [`controls`](Self::controls) and [`save`](Self::save), and sends the host whatever changed.
/// No method may take more than a few seconds: longer work belongs in a [`Job`](crate::job::Job).
#[expect(unused_variables, reason = "the names document the provided methods")]
pub trait Game: Sized + 'static {
    /// Starts a new game under [`Context::settings`].
    fn new(cx: &mut Context) -> Self;

    /// Describes the whole board. `scene` starts empty.
    fn draw(&self, scene: &mut Scene, cx: &Context);

    /// Reacts to the player, or to the clock.
    fn input(&mut self, input: Input, cx: &mut Context);

    /// Writes the game as readable text; see [`save`](crate::save).
    fn save(&self) -> Result<String>;

    /// Reads what [`save`](Self::save) wrote, in this or any earlier version of the game.
    ///
    /// The text may have been damaged or edited: check it, and say what is wrong.
    fn restore(text: &str, cx: &mut Context) -> Result<Self>;

    /// Declares what never changes: help, settings, metrics and tools.
    fn about() -> About {
        About::new()
    }

    /// Describes the buttons, status and message round the board.
    fn controls(&self, cx: &Context) -> Controls {
        Controls::new()
    }

    /// Puts the board into [words](crate::speech), in reading order. It is called after each
    /// [`draw`](Self::draw) while a screen reader runs.
    fn describe(&self, cx: &Context) -> Vec<Region> {
        Vec::new()
    }

    /// Runs before a new or restored game takes this one's place: a last chance to
    /// [`store`](Context::store) something. If the save is then refused, this game goes on.
    fn leave(&self, cx: &mut Context) {}

    /// Refuses a combination of settings, each of which is within its own bounds.
    fn check_settings(settings: &Settings) -> Result {
        Ok(())
    }

    /// Says how sure the game is that `file` is one of its own.
    ///
    /// Only files with an extension that `plugin.toml` lists are offered.
    fn claim(file: &File) -> Confidence {
        Confidence::Possible
    }

    /// Opens a file, a level (counted from 1), or a level of a file.
    ///
    /// A failure must leave the game in progress as it was.
    fn open(&mut self, file: Option<&File>, level: Option<usize>, cx: &mut Context) -> Result {
        Err(match file {
            Some(_) => t!("no-files").into(),
            None => t!("no-levels").into(),
        })
    }

    /// Opens a folder. Many files take long, so go through them in a [`Job`](crate::job::Job).
    fn open_folder(&mut self, folder: Folder, cx: &mut Context) -> Result {
        Err(t!("no-folders").into())
    }

    /// Describes one entry of a list passed to [`Context::browse`], and draws its preview.
    ///
    /// Only the entries in view are asked for.
    fn entry(&mut self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        Entry::default()
    }

    /// Runs one of the tools that [`about`](Self::about) declares. It may take as long as it likes.
    fn run_tool(call: &ToolCall) -> Result {
        Err(format!("This game has no tool named {}.", call.name()).into())
    }
}
