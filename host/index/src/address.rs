use std::fmt;
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::str::FromStr;

use pegboard_sdk::t;
use serde::{Deserialize, Serialize};
use ureq::http::Uri;

use crate::{Error, listing};

/// Where an index is, in the one spelling that tells it from others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Address {
    /// The URL of its folder, without the last slash.
    Web(String),
    /// The absolute path of its folder.
    Folder(PathBuf),
}

impl FromStr for Address {
    type Err = Error;

    /// Reads the URL or the path of the folder, or of the listing in it.
    fn from_str(typed: &str) -> Result<Self, Error> {
        let typed = typed.trim().trim_matches(['"', '\'', '<', '>']);
        let unfit =
            |why: String| Error::Unfit(t!("address-unfit", typed = format!("{typed:.200}"), why));
        match typed.split_once("://") {
            None if typed.is_empty() => Err(Error::Unfit(t!("address-missing"))),
            None => folder(typed).map_err(unfit),
            Some((scheme, rest)) => match scheme.to_lowercase().as_str() {
                "http" | "https" => web(typed).map_err(unfit),
                "file" => file(rest).map_err(unfit),
                _ => Err(unfit(t!("address-scheme"))),
            },
        }
    }
}

fn web(typed: &str) -> Result<Address, String> {
    if typed.contains(['?', '#']) {
        return Err(t!("address-query"));
    }
    let escaped = percent_encoding::utf8_percent_encode(typed, percent_encoding::CONTROLS);
    let uri = Uri::try_from(escaped.to_string().replace(' ', "%20"));
    let uri = uri.map_err(|_| t!("address-not-url"))?;
    let (scheme, host) = uri
        .scheme()
        .zip(uri.authority())
        .ok_or_else(|| t!("address-no-host"))?;
    if host.as_str().contains('@') {
        return Err(t!("address-password"));
    }
    let path = uri.path().strip_suffix(&format!("/{}", listing::FILE));
    let path = path.unwrap_or(uri.path()).trim_end_matches('/');
    Ok(Address::Web(
        format!("{scheme}://{host}").to_lowercase() + path,
    ))
}

/// Reads what follows `file://`.
fn file(rest: &str) -> Result<Address, String> {
    let rest = percent_encoding::percent_decode_str(rest).decode_utf8_lossy();
    let (host, path) = rest.split_once('/').unwrap_or((&rest, ""));
    let has_drive = |path: &str| path.get(1..2) == Some(":");
    let share = format!("//{rest}");
    let knows_shares = matches!(
        Path::new(&share).components().next(),
        Some(Component::Prefix(_))
    );
    match host {
        "" | "localhost" if has_drive(path) => folder(path),
        "" | "localhost" => folder(&format!("/{path}")),
        _ if has_drive(host) => folder(&rest),
        _ if knows_shares => folder(&share),
        _ => Err(t!("address-share")),
    }
}

fn folder(typed: &str) -> Result<Address, String> {
    let at_home = typed.strip_prefix("~/").zip(std::env::home_dir());
    let path = at_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest));
    let absolute = path::absolute(path).map_err(|_| t!("address-not-path"))?;
    let mut folder = PathBuf::new();
    for part in absolute.components() {
        match part {
            Component::Prefix(it) if matches!(it.kind(), Prefix::Disk(_)) => {
                folder.push(it.as_os_str().to_ascii_uppercase());
            }
            Component::ParentDir if !folder.is_symlink() => _ = folder.pop(),
            part => folder.push(part),
        }
    }
    if folder.ends_with(listing::FILE) {
        folder.pop();
    }
    folder.to_str().ok_or_else(|| t!("address-not-utf8"))?;
    Ok(Address::Folder(folder))
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Web(url) => f.write_str(url),
            Self::Folder(path) => path.display().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_of_a_url_is_one_address() {
        for typed in [
            "https://example.org/My%20Games",
            " HTTPS://Example.ORG/My Games/ ",
            "<https://example.org/My%20Games/index.json>",
        ] {
            let address = typed.parse::<Address>().unwrap();
            assert_eq!(address.to_string(), "https://example.org/My%20Games");
        }
    }

    #[test]
    fn each_spelling_of_a_folder_is_one_address() {
        let whole = path::absolute("my games").unwrap();
        let url = whole
            .to_str()
            .unwrap()
            .replace('\\', "/")
            .replace(' ', "%20");
        let [url, local] =
            ["", "localhost"].map(|host| format!("file://{host}/{}", url.trim_start_matches('/')));
        for typed in [
            "my games",
            "./my games/",
            "\"x/../my games/index.json\"",
            &url,
            &local,
        ] {
            assert_eq!(
                typed.parse::<Address>().unwrap(),
                Address::Folder(whole.clone())
            );
        }
    }

    #[test]
    fn what_is_no_address_is_refused_with_the_cause() {
        for (typed, cause) in [
            (" ", "missing"),
            ("ftp://example.org", "give an https"),
            ("https://", "not a URL"),
            ("https://example.org/?page=1", "no ? or #"),
            ("https://me:secret@example.org", "password"),
        ] {
            let refusal = typed.parse::<Address>().unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
