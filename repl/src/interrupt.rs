//! Ctrl-C.

use sandtable_scripting::Interrupt;

use crate::Error;

/// Has Ctrl-C raise the flag, and not end the program. A program that was started with the signal ignored, as a shell
/// starts a job in the background, goes on ignoring it.
pub(crate) fn on_ctrl_c(interrupt: &Interrupt) -> Result<(), Error> {
    let interrupt = interrupt.clone();
    set_handler(move || interrupt.raise())
}

/// Does `work`, which Ctrl-C asks to stop with what it has. The program then ends by that signal, so that a shell's loop
/// ends too. A second Ctrl-C ends it at once.
pub(crate) fn until_ctrl_c<T>(interrupt: &Interrupt, work: impl FnOnce() -> T) -> Result<T, Error> {
    let flag = interrupt.clone();
    set_handler(move || if flag.is_raised() { end_by_ctrl_c() } else { flag.raise() })?;
    let result = work();
    if interrupt.is_raised() {
        end_by_ctrl_c();
    }
    Ok(result)
}

fn end_by_ctrl_c() {
    _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
}

fn set_handler(handler: impl FnMut() + Send + 'static) -> Result<(), Error> {
    match ctrlc::try_set_handler(handler) {
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
