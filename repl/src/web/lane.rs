//! A lane's own side: a workbench that answers on the standard output. It ends when the server does.

use std::io::{self, BufRead, Write};

use sandtable_scripting::Settings;
use sandtable_workbench::Workbench;

use super::shelf::FileShelf;
use crate::Error;
use crate::output::Status;

pub(super) fn serve(settings: &Settings) -> Result<Status, Error> {
    let mut workbench = Workbench::new(settings.clone(), Box::new(FileShelf { limits: settings.limits }));
    let mut lines = io::stdin().lock().split(b'\n');
    while let Some((pass, request)) = lines.next().and_then(|pass| Some((pass, lines.next()?))) {
        say(workbench.answer(serde_json::from_slice(&pass?)?, &request?, say));
    }
    Ok(Status::Success)
}

fn say(line: String) {
    if writeln!(io::stdout(), "{line}").is_err() {
        // The server has gone, and a long run would go on for nobody.
        std::process::exit(0);
    }
}
