//! All that scripts need of the machine. Nothing else in this crate touches a clock, a file or a thread.

#[cfg(feature = "native")]
mod native;
mod parallel;

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::OnceLock;

#[cfg(feature = "native")]
pub use native::NativePlatform;
pub use parallel::map_in_parallel;
pub(crate) use parallel::on_threads;

/// The clock, the measure of memory, the files and the threads that scripts use. Each method's default does without.
///
/// ```
/// use std::io::{self, Read};
/// use std::path::Path;
///
/// use sandtable_scripting::{Limits, Platform, Script, Settings, run_quietly, set_platform};
///
/// struct OneFile;
///
/// impl Platform for OneFile {
///     fn open_file(&self, _: &Path) -> io::Result<Box<dyn Read>> {
///         Ok(Box::new(r#"test("sum", || assert_eq(1 + 2, 3));"#.as_bytes()))
///     }
/// }
///
/// set_platform(&OneFile)?;
/// let script = Script::read(Path::new("sum.rhai"), Limits::default())?;
/// assert_eq!(run_quietly(&script, &Settings::default()).tests[0].name, "sum");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Platform: Sync {
    /// The milliseconds for which the program has run. It is asked at every Rhai operation, so it must be cheap, and
    /// it may be coarse. By default time stands still, and only the other limits stop a script.
    fn milliseconds(&self) -> u64 {
        0
    }

    /// The bytes of memory that the program is using, if that can be told.
    fn memory_in_use(&self) -> Option<usize> {
        None
    }

    /// Opens a file for reading.
    fn open_file(&self, _path: &Path) -> io::Result<Box<dyn Read>> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "there are no files here"))
    }

    /// Where the path `file` leads, for a script in `folder` that would import it.
    fn locate_file(&self, _folder: &Path, _file: &Path) -> FileLocation {
        FileLocation::Absent
    }

    /// Calls `work` once on each of `count` threads, or on one for each core, and waits for them all. Each needs a
    /// stack of `stack_size` bytes. The calls share out the work among themselves, so by default there is just one.
    fn run_on_threads(
        &self,
        _count: Option<NonZeroUsize>,
        _stack_size: usize,
        work: &(dyn Fn() + Sync),
    ) -> io::Result<()> {
        work();
        Ok(())
    }
}

/// Where a path leads, once `..` and links have been followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileLocation {
    /// There is nothing at the path.
    Absent,
    /// To the script's folder or one below it.
    Inside,
    /// Anywhere else.
    Outside,
}

static PLATFORM: OnceLock<&'static dyn Platform> = OnceLock::new();

/// Hands in the platform for the whole process. It must come before any script is read or run.
pub fn set_platform(platform: &'static dyn Platform) -> Result<(), &'static str> {
    PLATFORM.set(platform).map_err(|_| "a platform is in use already")
}

pub(crate) fn platform() -> &'static dyn Platform {
    *PLATFORM.get_or_init(default_platform)
}

#[cfg(feature = "native")]
fn default_platform() -> &'static dyn Platform {
    &NativePlatform
}

#[cfg(not(feature = "native"))]
fn default_platform() -> &'static dyn Platform {
    struct BarePlatform;
    impl Platform for BarePlatform {}
    &BarePlatform
}
