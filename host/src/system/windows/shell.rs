//! The calls to the console and to Explorer.

#![allow(unsafe_code, reason = "these calls have no safe interface")]

use std::path::{Path, PathBuf};

use windows::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows::Win32::System::Com::{
    CLSCTX_INPROC_SERVER, CoCreateInstance, CoInitialize, CoTaskMemFree, IPersistFile,
};
use windows::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows::Win32::UI::Shell::{
    FOLDERID_Programs, IShellLinkW, KF_FLAG_CREATE, SHCNE_ASSOCCHANGED, SHCNF_IDLIST,
    SHChangeNotify, SHGetKnownFolderPath, ShellLink,
};
use windows::core::{HSTRING, Interface, Result};

/// The program has no console of its own, so that none opens when Explorer starts it.
///
/// Joining its parent's may replace all three streams, so those that were redirected are put back.
pub fn find_terminal() {
    // SAFETY: these calls take no pointers, and only a handle that is open is put back.
    unsafe {
        let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream).ok()?;
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle))
        });
        if AttachConsole(ATTACH_PARENT_PROCESS).is_ok() {
            for (stream, handle) in given.into_iter().flatten() {
                let _ = SetStdHandle(stream, handle);
            }
        }
    }
}

/// The folder of the user's own entries in the Start menu.
pub fn start_menu() -> Result<PathBuf> {
    // SAFETY: the result is a string that ends in a null, and is copied before it is freed.
    unsafe {
        let path = SHGetKnownFolderPath(&FOLDERID_Programs, KF_FLAG_CREATE, None)?;
        let copy = path.to_hstring().to_os_string();
        CoTaskMemFree(Some(path.as_ptr().cast()));
        Ok(copy.into())
    }
}

/// Writes a shortcut to `program` at `path`.
pub fn link(path: &Path, program: &Path, description: &str) -> Result<()> {
    // SAFETY: COM is started first, and each string outlives the call that takes it.
    unsafe {
        CoInitialize(None).ok()?;
        let link: IShellLinkW = CoCreateInstance(&ShellLink, None, CLSCTX_INPROC_SERVER)?;
        link.SetPath(&HSTRING::from(program))?;
        link.SetDescription(&HSTRING::from(description))?;
        link.cast::<IPersistFile>()?
            .Save(&HSTRING::from(path), true)
    }
}

/// Tells Explorer that file types have changed.
pub fn refresh() {
    // SAFETY: this event takes no items.
    unsafe { SHChangeNotify(SHCNE_ASSOCCHANGED, SHCNF_IDLIST, None, None) };
}
