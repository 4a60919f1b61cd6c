/// Makes a [`Game`](crate::Game) the plugin that this library is. Use it once, in a `cdylib`.
///
/// The plugin's id comes from the `plugin.toml` beside the crate's `Cargo.toml`. A panic in the
/// game is caught and shown to the player.
#[macro_export]
macro_rules! export {
    ($game:ty) => {
        const _: () = {
            use $crate::__private::{Endpoint, Header, Slot};

            struct PegboardEndpoint;

            ::std::thread_local! {
                static SLOT: Slot = Slot::new::<$game>(::std::include_str!(::std::concat!(
                    ::std::env!("CARGO_MANIFEST_DIR"),
                    "/plugin.toml"
                )));
            }

            impl Endpoint for PegboardEndpoint {
                fn call(request: &[u8]) -> $crate::__private::Answer {
                    SLOT.with(|slot| slot.call(request))
                }
            }

            #[unsafe(no_mangle)]
            static PEGBOARD_PLUGIN: Header = Header::new::<PegboardEndpoint>();
        };
    };
}

/// What [`export!`] expands to. It is no part of the SDK's interface.
pub mod private {
    use std::cell::RefCell;

    pub use pegboard_abi::{Endpoint, Header};

    use crate::Game;
    use crate::link::Relay;
    use crate::server::Server;

    /// An encoded reply, or why there is none.
    pub type Answer = Result<Vec<u8>, String>;

    /// Holds the way to the library's one game.
    pub struct Slot(Result<RefCell<Relay>, String>);

    impl Slot {
        /// The slot of the plugin that `manifest` describes.
        pub fn new<G: Game>(manifest: &str) -> Self {
            let id = id_in(manifest).map_err(|error| {
                format!("was built with a plugin.toml that is not plain TOML: {error}")
            });
            Self(id.and_then(Server::<G>::spawn).map(RefCell::new))
        }

        /// Answers one request.
        pub fn call(&self, request: &[u8]) -> Answer {
            self.0.as_ref()?.borrow_mut().call(request.into())
        }
    }

    fn id_in(manifest: &str) -> Result<String, toml::de::Error> {
        #[derive(serde::Deserialize)]
        struct Manifest {
            id: String,
        }
        toml::from_str(manifest).map(|Manifest { id }| id)
    }
}
