#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use sandtable_fuzz::workbench::{REQUESTS, protocol};

// The seeds are read first, so that no input is taken for a slow one.
fuzz_target!(init: LazyLock::force(&REQUESTS), |input: &[u8]| protocol(input));
