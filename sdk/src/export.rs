/// Makes a [`Game`](crate::Game) the plugin that this library is. Use it once, in a `cdylib`.
///
/// The plugin's id comes from the `plugin.toml` beside the crate's `Cargo.toml`. A panic in the
/// game is caught and shown to the player.
#[macro_export]
macro_rules! export {
    ($game:ty) => {
        const _: () = {
            const PEGBOARD_MANIFEST: &str = ::std::include_str!(::std::concat!(
                ::std::env!("CARGO_MANIFEST_DIR"),
                "/plugin.toml"
            ));

            #[cfg(target_family = "wasm")]
            #[unsafe(no_mangle)]
            extern "C" fn pegboard_serve() {
                $crate::__entry::serve::<$game>(PEGBOARD_MANIFEST)
            }

            #[cfg(not(target_family = "wasm"))]
            const _: () = {
                use $crate::__entry::{Endpoint, Header, Slot};

                struct PegboardEndpoint;

                ::std::thread_local! {
                    static SLOT: Slot = Slot::new::<$game>(PEGBOARD_MANIFEST);
                }

                impl Endpoint for PegboardEndpoint {
                    fn call(request: &[u8]) -> $crate::__entry::Answer {
                        SLOT.with(|slot| slot.call(request))
                    }
                }

                #[unsafe(no_mangle)]
                static PEGBOARD_PLUGIN: Header = Header::new::<PegboardEndpoint>();
            };
        };
    };
}

/// The id in the text of a `plugin.toml`.
pub fn id_in(manifest: &str) -> Result<String, String> {
    #[derive(serde::Deserialize)]
    struct Manifest {
        id: String,
    }
    let id = toml::from_str(manifest).map(|Manifest { id }| id);
    id.map_err(|error| format!("was built with a plugin.toml that is not plain TOML: {error}"))
}

/// What the player is told of a panic in the game, without its subject.
pub fn panicked(message: &str) -> String {
    let clue = crate::settings::Misread::take()
        .map(|key| format!("\nIt had just read `{key}`, which is not among its settings."));
    format!("panicked: {message}{}", clue.unwrap_or_default())
}
