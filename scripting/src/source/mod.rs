//! The text of a script, and the only places from which it may take other files.

mod files;
mod saves;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sandtable_core::nearest;

use crate::host::Limits;
use crate::platform::{FileLocation, platform};

pub use files::{ReadError, decode_text, read_text, with_ending};
pub use saves::{load_save, load_save_in_parts};

/// Rhai source, with the name that errors call it by.
///
/// ```
/// use sandtable_scripting::{Script, Settings, run_quietly};
///
/// let script = Script::new("sums.rhai", "let sum = 1 + 2;\nassert_eq(sum, 4);");
/// let error = run_quietly(&script, &Settings::default()).error.unwrap();
/// assert_eq!(error.message(), "expected 4, found 3");
/// assert!(error.to_string().contains("sums.rhai:2"));
/// ```
#[derive(Clone, Debug)]
pub struct Script {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) folder: Folder,
}

impl Script {
    /// A script that has no folder, and so can import only what is bundled.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Script {
        Script { name: name.into(), text: text.into(), folder: Folder::None }
    }

    /// The script in a file. It can import from that file's folder.
    pub fn read(path: &Path, limits: Limits) -> Result<Script, ReadError> {
        Ok(Script::at(path, read_text(path, limits)?))
    }

    /// A script as if it stood in a file.
    pub(crate) fn at(path: &Path, text: String) -> Script {
        let folder = Folder::Disk(path.parent().unwrap_or(Path::new("")).to_owned());
        Script { name: path.display().to_string(), text, folder }
    }

    /// The script's text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it seems to define a variant, which is all that can be told of a script that may not compile.
    pub fn has_variant(&self) -> bool {
        self.text.contains("fn variant(")
    }

    /// What a script in the same folder calls it.
    pub(crate) fn name_in_folder(&self) -> &str {
        without_extension(Path::new(&self.name).file_name().and_then(|name| name.to_str()).unwrap_or(&self.name))
    }

    /// What any script calls it: its path if it is a file, and otherwise its name in the bundle.
    pub(crate) fn name_to_open(&self) -> &str {
        if matches!(self.folder, Folder::None) { without_extension(&self.name) } else { &self.name }
    }

    /// The script's path, as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A folder of scripts that is held in memory, by their paths within it.
#[derive(Clone, Debug, Default)]
pub struct ScriptFiles(Arc<BTreeMap<String, String>>);

impl ScriptFiles {
    /// The folder of these paths and texts.
    pub fn new(files: impl IntoIterator<Item = (String, String)>) -> ScriptFiles {
        ScriptFiles(Arc::new(files.into_iter().collect()))
    }

    /// The script at a path, which can import those beside and below it. It is empty if there is no such file.
    pub fn script(&self, path: &str) -> Script {
        let within = path.rfind('/').map_or("", |end| &path[..=end]).to_owned();
        let text = self.0.get(path).cloned().unwrap_or_default();
        Script { name: path.into(), text, folder: Folder::Memory { files: self.clone(), within } }
    }
}

/// Scripts embedded in the program, each as its path and its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bundle(pub &'static [(&'static str, &'static str)]);

impl Bundle {
    /// Every script of the bundle.
    pub fn scripts(self) -> impl Iterator<Item = Script> {
        self.0.iter().map(|&(path, text)| Script::new(path, text))
    }

    /// The script called `name`: `examples/invasion.rhai`, with or without its folder and its extension.
    pub fn find(self, name: &str) -> Option<Script> {
        let name = without_extension(name);
        let (path, text) = self.0.iter().find(|(path, _)| without_extension(path) == name || stem(path) == name)?;
        Some(Script::new(*path, *text))
    }

    /// The script that a user means by `name` where there is no such file, or why there is none. A name that ends in
    /// `.rhai` is only ever a file's.
    pub fn instead_of_a_file(self, name: &str) -> Result<Script, String> {
        let bare = without_extension(name);
        match self.find(name) {
            Some(script) if bare == name => Ok(script),
            Some(_) => Err(format!("there is no file `{name}`; for the bundled scenario, write `{bare}`")),
            None if bare != name => Err(format!("there is no file `{name}`")),
            None => {
                let hint = self.nearest(name).map(|near| format!("; did you mean `{near}`?"));
                Err(format!("there is no file or bundled scenario `{name}`{}", hint.unwrap_or_default()))
            }
        }
    }

    /// The name of the script that `name` may be a typo for.
    pub fn nearest(self, name: &str) -> Option<&'static str> {
        nearest(without_extension(name), self.0.iter().flat_map(|(path, _)| [stem(path), without_extension(path)]))
    }
}

fn without_extension(path: &str) -> &str {
    path.strip_suffix(".rhai").unwrap_or(path)
}

fn stem(path: &str) -> &str {
    without_extension(path.rsplit_once('/').map_or(path, |(_, file)| file))
}

/// Where a script's imports and variants come from, besides the bundle.
#[derive(Clone, Debug)]
pub(crate) enum Folder {
    None,
    Disk(PathBuf),
    /// `within` is empty, or the path of an inner folder with its slash.
    Memory {
        files: ScriptFiles,
        within: String,
    },
}

impl Folder {
    /// The file that a script means by `name`: one in this folder or below it, or else a bundled one.
    pub(crate) fn open(&self, name: &str, bundle: Bundle, limits: Limits) -> Result<Script, String> {
        match self.open_file(name, limits)? {
            Some(script) => Ok(script),
            None => bundle.instead_of_a_file(name).map_err(|fault| format!("in the script's folder, {fault}")),
        }
    }

    /// The file of that name in this folder or below it, if there is one.
    pub(crate) fn open_file(&self, name: &str, limits: Limits) -> Result<Option<Script>, String> {
        match self {
            Folder::None => Ok(None),
            Folder::Disk(folder) => {
                let path = folder.join(format!("{}.rhai", without_extension(name)));
                match platform().locate_file(folder, &path) {
                    FileLocation::Inside => Script::read(&path, limits).map(Some).map_err(|error| error.to_string()),
                    FileLocation::Outside => Err("it is outside the script's folder".into()),
                    FileLocation::Absent => Ok(None),
                }
            }
            Folder::Memory { files, within } => {
                let path = format!("{within}{}.rhai", without_extension(name.trim_start_matches("./")));
                Ok(files.0.contains_key(&path).then(|| files.script(&path)))
            }
        }
    }
}
