//! The one function between Pegboard and a plugin: bytes in, bytes out.
//!
//! Plugin authors want `pegboard-sdk` instead. This crate is frozen, because `abi_stable` refuses
//! an old plugin after any change to these types, to this crate's name or to its major version.
//! Everything that evolves is in the messages that [`Module::call`] carries.

#![allow(unsafe_code, reason = "a library's header is built and read by hand")]

use std::panic::{self, AssertUnwindSafe};

use abi_stable::library::{
    AbiHeaderRef, CheckTypeLayout, LibHeader, LibraryError, RootModule, RootModuleResult,
};
use abi_stable::prefix_type::{PrefixRefTrait, PrefixTypeTrait};
use abi_stable::sabi_types::VersionStrings;
use abi_stable::std_types::{RResult, RSlice, RString, RVec};
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings};

/// The name under which a plugin exports its [`Header`].
pub const SYMBOL: &str = "PEGBOARD_PLUGIN";

/// The root module of every plugin.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = ModuleRef)))]
pub struct Module {
    /// Answers an encoded request with an encoded reply, or says why the plugin broke.
    #[sabi(last_prefix_field)]
    pub call: extern "C" fn(RSlice<'_, u8>) -> RResult<RVec<u8>, RString>,
}

impl RootModule for ModuleRef {
    declare_root_module_statics! {ModuleRef}
    const BASE_NAME: &'static str = "pegboard_plugin";
    const NAME: &'static str = "pegboard_plugin";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}

/// The plugin's side of [`Module::call`].
pub trait Endpoint {
    /// Answers one request. The host always calls from the same thread.
    fn call(request: &[u8]) -> Result<Vec<u8>, String>;
}

/// What a plugin exports as [`SYMBOL`].
#[repr(transparent)]
pub struct Header(LibHeader);

impl Header {
    /// The header of a plugin that answers with `E`. A panic in `E` becomes an error.
    pub const fn new<E: Endpoint>() -> Self {
        // SAFETY: `construct` returns a `ModuleRef`, the type named here.
        Self(unsafe {
            LibHeader::from_constructor::<ModuleRef>(construct::<E>, CheckTypeLayout::Yes)
        })
    }
}

extern "C" fn construct<E: Endpoint>() -> RootModuleResult {
    let module = Module { call: call::<E> }.leak_into_prefix();
    // SAFETY: the loader casts it back to the type that `Header::new` declared.
    RResult::ROk(unsafe { module.to_prefix_ref().cast() })
}

extern "C" fn call<E: Endpoint>(request: RSlice<'_, u8>) -> RResult<RVec<u8>, RString> {
    panic::catch_unwind(AssertUnwindSafe(|| E::call(&request)))
        .unwrap_or_else(|payload| Err(format!("panicked: {}", panic_message(&*payload))))
        .map(RVec::from)
        .map_err(RString::from)
        .into()
}

/// The text that a caught panic carries.
pub fn panic_message(payload: &(dyn std::any::Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned
        .or_else(|| payload.downcast_ref::<&str>().copied())
        .unwrap_or("no message")
}

/// The host's side of [`Module::call`].
pub struct Connection(ModuleRef);

impl Connection {
    /// Checks the layout of the plugin whose [`SYMBOL`] is at `address`, and connects to it.
    ///
    /// # Safety
    ///
    /// `address` must point at a [`Header`] in a library that is never unloaded.
    pub unsafe fn open(address: *const Header) -> Result<Self, LibraryError> {
        // SAFETY: `AbiHeaderRef` is a transparent reference to the first field of a header, which
        // the caller vouches for. `upgrade` checks that field before it reads the rest.
        let header = unsafe { std::mem::transmute::<*const Header, AbiHeaderRef>(address) };
        header.upgrade()?.init_root_module().map(Self)
    }

    /// Sends one request and waits for the reply.
    pub fn call(&self, request: &[u8]) -> Result<Vec<u8>, String> {
        (self.0.call())(request.into())
            .into_result()
            .map(RVec::into_vec)
            .map_err(RString::into_string)
    }
}
