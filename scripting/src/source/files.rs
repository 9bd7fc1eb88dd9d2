//! Reading a file as text.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::host::Limits;
use crate::platform::platform;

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
    read(path, limits).map(TextFile::with_plain_line_ends)
}

/// The same for a file's bytes.
pub fn decode_text(bytes: &[u8]) -> io::Result<String> {
    TextFile::of(bytes).map(TextFile::with_plain_line_ends)
}

/// The bytes of a text file with `ending` in place of the white space that it ends in. The rest is as it was, and the
/// ending takes on the file's encoding and kind of line end.
#[doc(hidden)]
pub fn with_ending(path: &Path, ending: &str, limits: Limits) -> Result<Vec<u8>, ReadError> {
    let TextFile { mark, encoding, text } = read(path, limits)?;
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let text = [text.trim_end(), &ending.replace('\n', line_end)].concat();
    // `encoding_rs` reads UTF-16 but does not write it.
    let bytes = if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into_bytes()
    };
    Ok([mark, bytes].concat())
}

struct TextFile {
    /// Its byte order mark, if it has one.
    mark: Vec<u8>,
    encoding: &'static Encoding,
    text: String,
}

fn read(path: &Path, limits: Limits) -> Result<TextFile, ReadError> {
    decode(path, limits).map_err(|cause| ReadError { path: path.to_owned(), cause })
}

fn decode(path: &Path, limits: Limits) -> io::Result<TextFile> {
    let mut bytes = Vec::new();
    let most = (limits.file_size as u64).saturating_mul(1 << 20);
    platform().open_file(path)?.take(most.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        let why = format!("it is larger than {} MiB; --max-file-size raises the limit", limits.file_size);
        return Err(io::Error::other(why));
    }
    TextFile::of(&bytes)
}

impl TextFile {
    fn of(bytes: &[u8]) -> io::Result<TextFile> {
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let (mark, body) = bytes.split_at(mark_length);
        match encoding.decode_without_bom_handling_and_without_replacement(body) {
            Some(text) if !text.contains('\0') => {
                Ok(TextFile { mark: mark.to_vec(), encoding, text: text.into_owned() })
            }
            _ => Err(io::Error::other(format!("it is not {} text; save it as UTF-8", encoding.name()))),
        }
    }

    fn with_plain_line_ends(self) -> String {
        self.text.replace("\r\n", "\n").replace('\r', "\n")
    }
}
