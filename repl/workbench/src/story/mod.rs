//! What has happened in a game, cut into steps and put into words.

mod battle;
mod lines;
mod steps;

pub(crate) use lines::{Journey, StoryLine, Tone, told};
pub(crate) use steps::{CutStep, Step, cut};
