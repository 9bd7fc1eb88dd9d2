//! Giving a lesson under a group's own rulings and variant, where it still holds under them.

use sandtable_core::{Game, Rule, Rulings};
use sandtable_scripting::lessons::Lesson;
use sandtable_scripting::{Script, ScriptError, Settings};

/// How a lesson stands to the rules of a group that has changed some.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GroupRules {
    /// It is played by them. Of the rules that it meets, they change these, which the teacher's words may give as
    /// printed.
    Followed(Vec<Rule>),
    /// Its answers do not hold under them, or it sets rules of its own, so it is given as it was written.
    NotFollowed,
}

/// The lesson in a script, and how it stands to the changes in `settings`, if there are any.
pub(super) fn load(script: &Script, settings: &Settings) -> Result<Option<(Lesson, Option<GroupRules>)>, ScriptError> {
    if settings.changes.is_empty() {
        return Ok(Lesson::load(script, settings)?.map(|lesson| (lesson, None)));
    }
    if let (Ok(Some(lesson)), Ok(group)) = (Lesson::load(script, settings), settings.sample_game())
        && lesson.scenes.iter().all(|scene| plays_as(scene.start.game(), &group))
    {
        let changed = lesson.reached.iter().copied().filter(|rule| group.rulebook().text(*rule) != rule.text());
        let followed = GroupRules::Followed(changed.collect());
        return Ok(Some((lesson, Some(followed))));
    }
    let mut as_written = settings.clone();
    as_written.changes.clear();
    Ok(Lesson::load(script, &as_written)?.map(|lesson| (lesson, Some(GroupRules::NotFollowed))))
}

/// Whether a game has the group's variant, and each ruling that the group has changed.
fn plays_as(game: &Game, group: &Game) -> bool {
    let (own, wanted) = (game.rulebook().rulings(), group.rulebook().rulings());
    let has_variant =
        group.variant().is_none_or(|wanted| game.variant().is_some_and(|own| own.source() == wanted.source()));
    has_variant
        && Rulings::ALL.iter().all(|it| it.departure(&wanted).is_none_or(|option| it.departure(&own) == Some(option)))
}
