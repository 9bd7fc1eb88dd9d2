//! Writing files without destroying any, and finding scripts.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use sandtable_scripting::{printable, sentence};
use walkdir::{DirEntry, WalkDir};

use crate::Error;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// What is being written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Save,
    Page,
    Script,
    Golden,
    Csv,
    Svg,
}

impl Content {
    /// The usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Content::Save => &["json"],
            Content::Page => &["html", "htm"],
            Content::Script => &["rhai"],
            Content::Golden => &["golden"],
            Content::Csv => &["csv"],
            Content::Svg => &["svg"],
        }
    }

    pub(crate) fn fits(self, path: &Path) -> bool {
        path.extension().is_some_and(|extension| self.extensions().iter().any(|it| extension.eq_ignore_ascii_case(it)))
    }
}

/// Whether the user has said, with `--force`, that any file may be replaced.
#[derive(Clone, Copy)]
pub(crate) struct Force(pub(crate) bool);

/// A path that may be written to. It is claimed before the work is done, so that a refusal wastes none.
pub(crate) struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// A file that is there already is replaced unasked only if it is writable and is of the kind being written.
    pub(crate) fn claim(path: &'a Path, content: Content, force: Force) -> Result<Self, Error> {
        if content == Content::Save && Content::Script.fits(path) {
            return Err(format!("a save is not a script; name it {}", path.with_extension("json").display()).into());
        }
        if is_table(path) {
            return Err(format!("{} is a table; name another file", path.display()).into());
        }
        match objection(path, content) {
            Some(why) if !force.0 && !is_allowed(&why)? => {
                Err(format!("{why}, so it was not replaced; name another file, or add --force").into())
            }
            _ => Ok(Destination(path)),
        }
    }

    pub(crate) fn write(&self, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        write(self.0, bytes)
    }
}

/// Whether a file is a table. Tables and saves may have any name, so this goes by the header of an SQLite database.
pub(crate) fn is_table(path: &Path) -> bool {
    const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";
    let mut header = [0; 16];
    // Opening a named pipe would wait for its writer.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header == *SQLITE_HEADER
}

/// Why the user might not want the file at this path to be replaced.
fn objection(path: &Path, content: Content) -> Option<String> {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let file = behind_links(path).ok()?;
    if !content.fits(&file) {
        return Some(format!(
            "the file {} is there already and is not a .{} file",
            file.display(),
            content.extensions()[0]
        ));
    }
    // Renaming over a file needs no right to the file itself, and root may open any.
    let is_writable = !found.permissions().readonly() && File::options().append(true).open(&file).is_ok();
    (!is_writable).then(|| format!("the file {} is read-only", file.display()))
}

/// Asks whoever is at the terminal, if anyone is.
fn is_allowed(objection: &str) -> io::Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    anstream::eprint!("{}. Replace it? [Enter: no] > ", printable(&sentence(objection)));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// Replaces a file whole or not at all, so that a crash or a full disk loses nothing. A link stays a link, and a pipe
/// or a device is written into. A path that the user has named for output is claimed as a [`Destination`] instead.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let write = || {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return File::options().write(true).open(path)?.write_all(bytes.as_ref());
        }
        let mut file = AtomicWriteFile::open(behind_links(path)?)?;
        file.write_all(bytes.as_ref())?;
        file.commit()
    };
    write().map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

/// Where a path leads. Unlike `canonicalize`, this can follow a link to a file that is not there yet.
pub(crate) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// The Rhai files in a folder and below it, by name. Editors and file managers leave hidden ones, which are no scripts.
pub(crate) fn scripts_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
    let is_script = |path: &Path| Content::Script.fits(path) && !is_hidden(path);
    // A link to a folder above leads to nothing new, and a broken link matters only if it was to a script.
    let is_harmless = |error: &walkdir::Error| {
        let is_other_link = |path: &Path| path.is_symlink() && !path.exists() && !is_script(path);
        error.loop_ancestor().is_some() || error.path().is_some_and(is_other_link)
    };

    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_script(entry.path()) => files.push(entry.into_path()),
            Err(error) if !is_harmless(&error) => return Err(error.into()),
            _ => {}
        }
    }
    Ok(files)
}
