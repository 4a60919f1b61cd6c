//! Processes, by their ids.

use std::os::windows::io::{AsRawHandle, FromRawHandle, HandleOrNull, OwnedHandle};

use windows_sys::Win32::Foundation::{STATUS_ACCESS_VIOLATION, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::ToolHelp::*;
use windows_sys::Win32::System::JobObjects::IsProcessInJob;
use windows_sys::Win32::System::Threading::*;

fn open(process: u32) -> Option<OwnedHandle> {
    let handle = unsafe { OpenProcess(PROCESS_ALL_ACCESS, 0, process) };
    unsafe { HandleOrNull::from_raw_handle(handle) }
        .try_into()
        .ok()
}

pub fn child_of(process: u32) -> Option<u32> {
    let list =
        unsafe { OwnedHandle::from_raw_handle(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0)) };
    let mut entry = PROCESSENTRY32W {
        dwSize: size_of::<PROCESSENTRY32W>() as u32,
        ..Default::default()
    };
    let mut found = unsafe { Process32FirstW(list.as_raw_handle(), &mut entry) };
    while found != 0 {
        // Ids are used again, so an older process can seem to have this parent.
        let child = entry.th32ProcessID;
        if entry.th32ParentProcessID == process && birth(child) > birth(process) && !end_of(child)()
        {
            return Some(child);
        }
        found = unsafe { Process32NextW(list.as_raw_handle(), &mut entry) };
    }
    None
}

/// Ends a process as a crash would.
pub fn kill(process: u32) {
    let (process, code) = (open(process).unwrap(), STATUS_ACCESS_VIOLATION as u32);
    assert_ne!(
        unsafe { TerminateProcess(process.as_raw_handle(), code) },
        0
    );
}

fn birth(process: u32) -> Option<(u32, u32)> {
    let (process, [mut birth, mut end, mut kernel, mut user]) =
        (open(process)?, Default::default());
    unsafe {
        GetProcessTimes(
            process.as_raw_handle(),
            &mut birth,
            &mut end,
            &mut kernel,
            &mut user,
        )
    };
    Some((birth.dwHighDateTime, birth.dwLowDateTime))
}

/// A test of whether the process that now has this id has ended.
pub fn end_of(process: u32) -> impl Fn() -> bool {
    let process = open(process);
    move || {
        (process.iter())
            .all(|it| unsafe { WaitForSingleObject(it.as_raw_handle(), 0) } != WAIT_TIMEOUT)
    }
}

pub fn is_in_job(process: u32) -> bool {
    let (process, mut answer) = (open(process).unwrap(), 0);
    unsafe { IsProcessInJob(process.as_raw_handle(), std::ptr::null_mut(), &mut answer) };
    answer != 0
}
