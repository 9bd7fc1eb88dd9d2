//! Reading a file as text.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::host::Limits;

/// A file that could not be read as text.
#[derive(Debug)]
pub struct ReadError {
    path: PathBuf,
    cause: io::Error,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot read {}: {}", self.path.display(), self.cause)
    }
}

impl std::error::Error for ReadError {}

/// The text of a file in UTF-8 or, with a byte order mark, UTF-16. Every kind of line end becomes `\n`.
pub fn read_text(path: &Path, limits: Limits) -> Result<String, ReadError> {
    let read = || {
        let (mut bytes, most) = (Vec::new(), (limits.file_size as u64).saturating_mul(1 << 20));
        File::open(path)?.take(most.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > most {
            let why = format!("it is larger than {} MiB; --max-file-size raises the limit", limits.file_size);
            return Err(io::Error::other(why));
        }
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) if !text.contains('\0') => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
            (_, encoding, _) => Err(io::Error::other(format!("it is not {} text; save it as UTF-8", encoding.name()))),
        }
    };
    read().map_err(|cause| ReadError { path: path.to_owned(), cause })
}
