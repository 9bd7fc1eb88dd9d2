//! The scenarios that come with `sandtable`, embedded so that an installed binary can run them anywhere.

/// Every scenario as its path and its text, in order of path. A path looks like `examples/invasion.rhai`.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    /// A file can be run by its name alone.
    #[test]
    fn no_two_files_have_one_name() {
        let mut names = BTreeSet::new();
        for (path, _) in super::FILES {
            assert!(names.insert(path.rsplit('/').next()), "{path}");
        }
    }
}
