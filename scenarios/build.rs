//! Lists every `.rhai` file of this crate for `lib.rs` to embed.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    // Watching the folder, not the files, is what catches a new scenario.
    println!("cargo::rerun-if-changed=.");

    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let mut rows = String::new();
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rhai") {
            let parts: Vec<_> = path.strip_prefix(&root)?.iter().map(|part| part.to_string_lossy()).collect();
            writeln!(rows, "({:?}, include_str!({path:?})),", parts.join("/"))?;
        }
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("files.rs"), format!("&[{rows}]"))?;
    Ok(())
}
