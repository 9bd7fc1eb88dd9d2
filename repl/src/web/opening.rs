//! Reading the file that the command was given. It is the only file of the user's that the page is ever sent.

use std::path::{Component, Path};

use sandtable_scripting::{Script, Settings, read_text};
use sandtable_workbench::{Opening, PackFiles, TextFile};

use crate::commands::source::stored_game;
use crate::commands::{file_meant, open};
use crate::storage::Content;
use crate::{Error, learn};

pub(super) fn read(path: &Path, settings: &Settings) -> Result<Opening, Error> {
    if path.is_dir() {
        let (key, scripts) = learn::pack::scripts(path, settings)?;
        let file = |(path, script): (String, Script)| TextFile { path, text: script.text().into() };
        return Ok(Opening::Pack(PackFiles { key, files: scripts.into_iter().map(file).collect(), only: None }));
    }
    if path.is_file() && !Content::Script.fits(path) {
        return Ok(Opening::Game(TextFile {
            path: name_of(path),
            text: stored_game(path, settings.limits)?.to_json(),
        }));
    }
    let script = open(path, settings)?;
    let name = name_of(Path::new(script.name()));
    let mut files = vec![TextFile { path: name.clone(), text: script.text().into() }];
    if let Some(folder) = file_meant(path).as_deref().and_then(Path::parent) {
        add_those_named(&mut files, folder, settings)?;
    }
    Ok(Opening::Script { path: name, files })
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Adds each script in or below the folder that a string in one of the files names, as an import or a variant does.
fn add_those_named(files: &mut Vec<TextFile>, folder: &Path, settings: &Settings) -> Result<(), Error> {
    let mut next = 0;
    while let Some(TextFile { path, text }) = files.get(next).cloned() {
        let own_folder = path.rfind('/').map_or("", |slash| &path[..=slash]);
        for quoted in text.split('"') {
            let path = format!("{own_folder}{}.rhai", quoted.trim_start_matches("./").trim_end_matches(".rhai"));
            let stays_inside = Path::new(&path).components().all(|part| matches!(part, Component::Normal(_)));
            if stays_inside && folder.join(&path).is_file() && files.iter().all(|file| file.path != path) {
                files.push(TextFile { text: read_text(&folder.join(&path), settings.limits)?, path });
            }
        }
        next += 1;
    }
    Ok(())
}
