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
                static SLOT: Slot<$game> = Slot::new(::std::include_str!(::std::concat!(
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
    use crate::server::Server;

    /// An encoded reply, or why there is none.
    pub type Answer = Result<Vec<u8>, String>;

    /// Holds the library's one game. The host keeps to one thread, so games need not be `Send`.
    pub struct Slot<G>(Result<RefCell<Server<G>>, toml::de::Error>);

    impl<G: Game> Slot<G> {
        /// The slot of the plugin that `manifest` describes.
        pub fn new(manifest: &str) -> Self {
            Self(id_in(manifest).map(|id| RefCell::new(Server::new(id))))
        }

        /// Answers one request.
        pub fn call(&self, request: &[u8]) -> Answer {
            match &self.0 {
                Ok(server) => server.borrow_mut().call(request),
                Err(error) => Err(format!(
                    "was built with a plugin.toml that is not plain TOML: {error}"
                )),
            }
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
