//! A runner's limits and its pipes.

#![allow(
    unsafe_code,
    reason = "std has no job objects, and cannot redirect its own streams"
)]

use std::fs::File;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::Child;
use std::sync::OnceLock;
use std::{io, ptr};

use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::core::BOOL;

use crate::transport::runner::MAX_MEMORY;

/// The job that every runner is in. Windows closes it when the host ends, however that happens.
static JOB: OnceLock<OwnedHandle> = OnceLock::new();

/// Caps a new runner's memory, and has it end with the host. A crash then shows no dialog.
pub fn tether(runner: &Child) -> io::Result<()> {
    let job = match JOB.get() {
        Some(job) => job,
        None => new_job().map(|job| JOB.get_or_init(|| job))?,
    };
    // SAFETY: both handles are open.
    check(unsafe { AssignProcessToJobObject(job.as_raw_handle(), runner.as_raw_handle()) })
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments are optional, and the result is null or a handle that nobody else owns.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
        ProcessMemoryLimit: MAX_MEMORY.try_into().unwrap_or(usize::MAX),
        ..Default::default()
    };
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_PROCESS_MEMORY
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the pointer and the size are those of the structure that this class names.
    check(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        )
    })?;
    Ok(job)
}

/// Returns the pipes from and to the host. Standard output then goes to the log.
pub fn take_pipes() -> io::Result<(File, File)> {
    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: a process may have no input.
    check(unsafe { SetStdHandle(STD_INPUT_HANDLE, ptr::null_mut()) })?;
    // SAFETY: standard error stays open for the life of the process.
    check(unsafe { SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) })?;
    Ok((requests.into(), replies.into()))
}

fn check(result: BOOL) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
