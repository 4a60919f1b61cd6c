//! Keys and signatures, in minisign's formats.

use std::fmt;
use std::io::{self, Cursor};
use std::path::Path;
use std::str::FromStr;

use minisign::KeyAlgorithm::Ed25519;
use minisign::{KeyPair, PError, SecretKeyBox, SignatureBox};
use pegboard_runtime::storage;
use serde::{Deserialize, Serialize};

use crate::Error;

/// The largest file of a key or a signature.
pub(crate) const MAX_SIZE: u64 = 64 << 10;

/// What a player holds an index's listing against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PublicKey(minisign::PublicKey);

impl PublicKey {
    pub(crate) fn verify(&self, bytes: &[u8], signature: &[u8]) -> Result<(), Error> {
        let signature = SignatureBox::from_string(&String::from_utf8_lossy(signature));
        let signature = signature.map_err(|_| Error::Signature)?;
        if signature.keynum() != self.0.keynum() {
            return Err(Error::OtherKey);
        }
        let (quiet, print, allow_legacy) = (true, false, false);
        minisign::verify(
            &self.0,
            &signature,
            Cursor::new(bytes),
            quiet,
            print,
            allow_legacy,
        )
        .map_err(|_| Error::Signature)
    }
}

impl FromStr for PublicKey {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let typed = typed.trim().trim_matches(['"', '\'']);
        (minisign::PublicKey::from_base64(typed).map(Self)).map_err(|_| Error::NoKey)
    }
}

impl TryFrom<String> for PublicKey {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<PublicKey> for String {
    fn from(key: PublicKey) -> Self {
        key.to_string()
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.to_base64())
    }
}

/// What a publisher signs a listing with.
pub struct SecretKey(minisign::SecretKey);

impl SecretKey {
    /// Writes a new one to a new file that only its owner can read. An empty password is none.
    pub fn create(path: &Path, password: &str) -> Result<PublicKey, Error> {
        let make = || {
            let pair = match password {
                "" => KeyPair::generate_unencrypted_keypair(Ed25519),
                _ => KeyPair::generate_encrypted_keypair(Ed25519, Some(password.into())),
            }?;
            let text = pair.sk.to_box(Some("secret key of a Pegboard index"))?;
            Ok((text, PublicKey(pair.pk)))
        };
        let (text, public) =
            make().map_err(|why: PError| Error::Unfit(format!("No key can be made: {why}.")))?;
        storage::write_secret(path, &text.to_bytes())?;
        Ok(public)
    }

    /// Reads the one at `path`, asking for its `password` only if it has one.
    pub fn read(path: &Path, password: impl FnOnce() -> io::Result<String>) -> Result<Self, Error> {
        let unfit =
            |why: String| Error::Unfit(format!("{} cannot be used: {why}.", path.display()));
        let text = storage::read_text(path, MAX_SIZE)?;
        let boxed = || SecretKeyBox::from(text.trim().to_owned());
        if let Ok(key) = boxed().into_unencrypted_secret_key() {
            return Ok(Self(key));
        }
        // Only trying a password tells a key that has one from a file that is no key.
        let opened = boxed().into_secret_key(Some(String::new()));
        let opened = match opened {
            Err(error) if matches!(error.kind(), minisign::ErrorKind::Verify) => {
                let password = password().map_err(|error| unfit(error.to_string()))?;
                (boxed().into_secret_key(Some(password))).map_err(|_| "the password is wrong")
            }
            opened => opened.map_err(|_| "it is not a secret key, as `pegboard index key` writes"),
        };
        opened.map(Self).map_err(|why| unfit(why.into()))
    }

    /// The signature of `bytes`, and the key that checks it.
    pub fn sign(&self, bytes: &[u8]) -> Result<(String, PublicKey), Error> {
        let sign = || {
            let public = minisign::PublicKey::from_secret_key(&self.0)?;
            let signature = minisign::sign(Some(&public), &self.0, bytes, None, None)?;
            Ok((signature.into_string(), PublicKey(public)))
        };
        sign().map_err(|why: PError| Error::Unfit(format!("The key does not sign: {why}.")))
    }
}
