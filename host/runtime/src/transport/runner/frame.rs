//! How messages are delimited on the pipes: a kind, a length, and that many bytes.

use std::io::{self, Read, Write};

/// Room for the largest file that a game may be given to come back for its store.
pub const MAX_REPLY: usize = 256 << 20;

/// One thing said on a pipe.
#[derive(Debug, PartialEq)]
pub enum Frame {
    /// An encoded request or reply.
    Message(Vec<u8>),
    /// The plugin broke while answering.
    Fault(String),
    /// The library could not be loaded.
    Unloadable(String),
}

impl Frame {
    /// Reads a frame of at most `limit` bytes.
    pub fn read(pipe: &mut impl Read, limit: usize) -> io::Result<Self> {
        let invalid = |what: String| io::Error::new(io::ErrorKind::InvalidData, what);
        let mut header = [0; 5];
        pipe.read_exact(&mut header)?;
        let [kind, length @ ..] = header;
        let length = u32::from_le_bytes(length) as usize;
        if kind > 2 {
            return Err(invalid("it is not a message".into()));
        } else if length > limit {
            return Err(invalid(format!("it is larger than {} MB", limit >> 20)));
        }
        let mut bytes = vec![0; length];
        pipe.read_exact(&mut bytes)?;
        Ok(match kind {
            0 => Self::Message(bytes),
            1 => Self::Fault(String::from_utf8_lossy(&bytes).into()),
            _ => Self::Unloadable(String::from_utf8_lossy(&bytes).into()),
        })
    }

    /// Writes the frame.
    pub fn write(&self, pipe: &mut impl Write) -> io::Result<()> {
        let (kind, bytes) = match self {
            Self::Message(bytes) => (0, bytes.as_slice()),
            Self::Fault(text) => (1, text.as_bytes()),
            Self::Unloadable(text) => (2, text.as_bytes()),
        };
        let [a, b, c, d] = u32::try_from(bytes.len())
            .map_err(io::Error::other)?
            .to_le_bytes();
        pipe.write_all(&[kind, a, b, c, d])?;
        pipe.write_all(bytes)
    }
}
