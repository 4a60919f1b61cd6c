//! What the build script put inside the binary.

use pegboard_runtime::package::bundle::Bundle;

/// The bundled games' packages.
pub const GAMES: Bundle = include!(concat!(env!("OUT_DIR"), "/games.rs"));
/// The SDK's source.
pub const SDK: Bundle = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));
/// The crates that a new plugin starts as, each in a folder.
pub const TEMPLATES: Bundle = include!(concat!(env!("OUT_DIR"), "/templates.rs"));
/// Pegboard's own icon.
pub const LOGO: &[u8] = include_bytes!("../assets/pegboard.svg");
