#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use sandtable_fuzz::workbench::{LINKS, link};

// The seeds are read first, so that no input is taken for a slow one.
fuzz_target!(init: LazyLock::force(&LINKS), |input: &[u8]| link(input));
