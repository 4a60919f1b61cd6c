//! Runs a portable library: a WebAssembly module, on an interpreter.

use std::fs::File;
use std::io;
use std::sync::mpsc::Receiver;

use wasmi::errors::{ErrorKind, InstantiationError, LinkerError};
use wasmi::{CompilationMode, Config, Engine, Error, Module, Store, TrapCode};

use super::frame::Frame;

mod cap;
mod imports;

use cap::Cap;
use imports::{Failed, Host};

/// The function that the runner calls, once.
const SERVE: &str = "pegboard_serve";
/// How deeply a module may recurse, and the room for its calls' values: about what a native
/// plugin's stack allows.
const MAX_CALLS: usize = 500_000;
const MAX_VALUES: usize = 64 << 20;

/// Lets the module in `bytes` answer `requests`. If it stops, the last frame says why.
pub fn serve(bytes: Vec<u8>, requests: Receiver<Vec<u8>>, replies: File) -> io::Result<()> {
    let mut config = Config::default();
    // Each function is checked and translated when it is first called, which few are at the start.
    (config.compilation_mode(CompilationMode::Lazy))
        .ignore_custom_sections(true)
        .set_max_recursion_depth(MAX_CALLS)
        .set_max_stack_height(MAX_VALUES);
    let mut store = Store::new(&Engine::new(&config), Host::new(requests, replies));
    store.limiter(|host| &mut host.cap);
    run(bytes, &mut store).write(&mut store.data_mut().replies)
}

fn run(bytes: Vec<u8>, store: &mut Store<Host>) -> Frame {
    let loaded = Module::new(store.engine(), &bytes).and_then(|module| {
        let linker = imports::linker(store.engine())?;
        linker.instantiate_and_start(&mut *store, &module)
    });
    drop(bytes);
    let instance = match loaded {
        Ok(instance) => instance,
        Err(error) => return Frame::Unloadable(refusal(&error, store.data().cap)),
    };
    let Ok(serve) = instance.get_typed_func::<(), ()>(&*store, SERVE) else {
        return Frame::Unloadable(format!(
            "Its module is not a Pegboard plugin: it exports no `{SERVE}` without parameters or results."
        ));
    };
    Frame::Fault(match serve.call(&mut *store, ()) {
        Ok(()) => format!("returned from `{SERVE}`."),
        Err(error) => fault(&error, store.data().cap),
    })
}

/// Why a module was not loaded, as a sentence.
fn refusal(error: &Error, cap: Cap) -> String {
    match error.kind() {
        ErrorKind::Linker(LinkerError::MissingDefinition { name, .. }) => format!(
            "Its module imports `{:.100}`, which Pegboard does not provide.",
            format!("{}::{}", name.module(), name.name())
                .escape_debug()
                .to_string()
        ),
        ErrorKind::Linker(LinkerError::InvalidTypeDefinition { name, .. })
        | ErrorKind::Instantiation(
            InstantiationError::FuncTypeMismatch { name, .. }
            | InstantiationError::ImportTypeMismatch { name, .. },
        ) => format!("Its module imports `{}` as the wrong type.", name.name()),
        _ => format!("It {}", fault(error, cap)),
    }
}

/// What a module has done, as a sentence without its subject.
fn fault(error: &Error, cap: Cap) -> String {
    if let Some(Failed(what)) = error.downcast_ref() {
        return what.clone();
    }
    match error.as_trap_code() {
        // A program that is refused memory has no better way to stop than a trap.
        _ if cap.is_reached() => format!("needs more than its {} MB of memory.", Cap::BYTES >> 20),
        Some(TrapCode::StackOverflow) => "overflowed its stack.".into(),
        Some(TrapCode::MemoryOutOfBounds) => {
            "reached outside its memory, or overflowed its stack.".into()
        }
        Some(trap) => format!("trapped: {trap}."),
        None => {
            // A wrong header is listed byte by byte after the cause.
            let cause = error.to_string();
            let cause = cause.split(" - ").next().unwrap_or_default();
            format!("is not valid WebAssembly: {cause}.")
        }
    }
}
