//! Ctrl-C.

use sandtable_scripting::Interrupt;

use crate::Error;

/// Has Ctrl-C raise the flag, and not end the program. A program that was started with the signal ignored, as a shell
/// starts a job in the background, goes on ignoring it.
pub(crate) fn on_ctrl_c(interrupt: &Interrupt) -> Result<(), Error> {
    let interrupt = interrupt.clone();
    match ctrlc::try_set_handler(move || interrupt.raise()) {
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
