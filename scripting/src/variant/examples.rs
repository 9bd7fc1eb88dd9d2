//! An example for each hook point.

use sandtable_core::HookPoint;

const EXAMPLES: &str = include_str!("examples.rhai");

/// A function that uses a hook point, as it would stand in a rule's `on`: `hand_limit: |it| ...`.
pub fn hook_example(point: HookPoint) -> &'static str {
    EXAMPLES.lines().find(|line| line.split_once(':').is_some_and(|(id, _)| id == point.id)).unwrap_or_default()
}
