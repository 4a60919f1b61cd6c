//! Moves the pipes off standard input and output, where a plugin's `println!` would corrupt them.

#![allow(
    unsafe_code,
    reason = "the standard library cannot redirect its own streams"
)]

use std::fs::File;
use std::io;

/// Returns the pipes from and to the host. Standard output then goes to the log.
#[cfg(unix)]
pub fn take() -> io::Result<(File, File)> {
    use std::os::fd::{AsFd, AsRawFd};

    #[cfg(target_os = "linux")]
    // SAFETY: nothing here owns a descriptor yet. Any that is open was inherited, and would let
    // the plugin reach a file or a socket that it cannot open.
    unsafe {
        if libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) != 0 {
            (3..1024).for_each(|descriptor| _ = libc::close(descriptor));
        }
    }
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    let nothing = File::open("/dev/null")?;
    // SAFETY: all of these descriptors are open, and 0 and 1 stay so.
    if unsafe { libc::dup2(nothing.as_raw_fd(), 0) < 0 || libc::dup2(2, 1) < 0 } {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}

/// Returns the pipes from and to the host. Standard output then goes to the log.
#[cfg(windows)]
pub fn take() -> io::Result<(File, File)> {
    use std::os::windows::io::{AsHandle, AsRawHandle};

    use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};

    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: standard error stays open for the life of the process, and input may be null.
    let moved = unsafe {
        SetStdHandle(STD_INPUT_HANDLE, std::ptr::null_mut()) != 0
            && SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) != 0
    };
    if !moved {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}
