//! Standard input where it is not a terminal.

use std::io::{self, BufRead, BufReader, Read, Stdin};

use crate::Error;

/// In MiB. Whatever has a longer line was not meant as input, and may have no end.
const LONGEST_LINE: usize = 32;

/// In bytes, how much is taken in at once.
const BUFFER: usize = 1 << 20;

pub(crate) struct Pipe(BufReader<Stdin>);

impl Pipe {
    pub(crate) fn new() -> Pipe {
        Pipe(BufReader::with_capacity(BUFFER, io::stdin()))
    }

    /// The next line without its ending or a byte order mark; `None` at the end.
    pub(crate) fn line(&mut self) -> Result<Option<String>, Error> {
        let fault = |cause: String| format!("cannot read the input: {cause}");
        let mut bytes = Vec::new();
        let most = LONGEST_LINE << 20;
        match (&mut self.0).take(most as u64).read_until(b'\n', &mut bytes).map_err(|it| fault(it.to_string()))? {
            0 => Ok(None),
            length if length == most => Err(fault(format!("a line is longer than {LONGEST_LINE} MiB")).into()),
            _ => {
                let line = str::from_utf8(&bytes).map_err(|_| fault("it is not UTF-8 text".into()))?;
                Ok(Some(line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).to_owned()))
            }
        }
    }

    /// Whether more has come in already.
    pub(crate) fn has_more(&self) -> bool {
        !self.0.buffer().is_empty()
    }
}
