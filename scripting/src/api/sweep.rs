//! `sweep`.

use std::rc::Rc;

use super::Registry;
use crate::host::Stage;

pub(super) fn register(_: &mut Registry, _: &Rc<Stage>) {}
