//! Options are exact.

use sandtable_core::{Action, ActionOption, Area, Dice, Key, Named, Partial, Set, Territory, Value, Verb, View};
use sandtable_scripting::lab::hunting::{Draw, PlayedMove, walk};

use super::{CheckedAction, Property, PropertyResult, ensure, kind};

/// All that options list is accepted, and all that is accepted is listed.
pub const OPTIONS: Property = Property::probing("options", check);

/// How many values of each key are tried at one moment. A shipment alone has thousands of forms.
const VALUES_TRIED: usize = 4;

fn check(step: &CheckedAction) -> PropertyResult {
    let dice = &mut Dice::new(step.probe.seed);
    for &seat in &step.probe.seats {
        let view = step.after().view(seat);
        let options = view.options();
        let (listed, verbs) = (options.iter().map(|option| option.action.verb()).collect::<Vec<_>>(), view.verbs());
        let show = format!("print(g.options({:?}));", seat.id());
        ensure!(listed == verbs, "`verbs` are those of the options", "they are {verbs:?}", "{show}");
        ensure!(
            view.prompt().is_none() || !options.is_empty(),
            "an awaited seat has options",
            "{seat} has none",
            "{show}"
        );
        options.iter().try_for_each(|option| is_accepted(&view, option, dice, &show))?;
        for tried in step.probe.moves_of(seat) {
            if let Ok(quote) = view.quote(&tried.action) {
                let (accepted, show) =
                    (PlayedMove { seat, action: quote.action }, format!("{show}\nprint(g.quote({tried}));"));
                is_listed(&options, &accepted, &show)?;
                is_reached(&view, &accepted, &show)?;
            }
        }
    }
    Ok(())
}

fn is_accepted(view: &View, option: &ActionOption, dice: &mut Dice, show: &str) -> PropertyResult {
    let seat = view.seat();
    let kind = kind(&PlayedMove { seat, action: option.action.clone() });
    let mut forms = vec![walk(view, option.action.verb(), dice).action().clone()];
    for choices in &option.keys {
        for value in dice.shuffled(&choices.values).into_iter().take(VALUES_TRIED) {
            let key = choices.key;
            let form = view.complete(&option.action.clone().with(key, value.clone()).into());
            ensure!(form.is_some(), "a listed `{key}` of `{kind}` can be completed", "{value} cannot", "{show}");
            forms.extend(form);
        }
    }
    for action in forms {
        let (refusal, listed) = (view.quote(&action).err(), PlayedMove { seat, action });
        ensure!(refusal.is_none(), "a listed `{kind}` is accepted", "{refusal:?}", "{show}\ng.act({listed});");
    }
    Ok(())
}

/// Free text has no values to list.
fn listable(action: &Action) -> Action {
    action.clone().without(Key::Text)
}

fn is_listed(options: &[ActionOption], accepted: &PlayedMove, show: &str) -> PropertyResult {
    let (action, kind) = (listable(&accepted.action), kind(accepted));
    let option = options.iter().find(|option| option.action.verb() == action.verb());
    ensure!(option.is_some(), "an accepted `{kind}` is listed", "{action} is not", "{show}");
    for (key, value) in action.args() {
        let listed = option.iter().flat_map(|it| &it.keys).any(|it| it.key == key && it.values.contains(value));
        ensure!(listed, "an accepted `{key}` of `{kind}` is listed", "that of {action} is not", "{show}");
    }
    Ok(())
}

/// A menu asks for the two territories of a double move, although its forces name them and so the action does not.
fn with_both_origins(action: Action) -> Action {
    let Some(Value::ByPlace(groups)) = action.get(Key::Forces) else { return action };
    let territories: Set<Territory> = groups.iter().map(|(location, _)| location.area().territory()).collect();
    match territories.iter().map(|it| Value::Place(Area::from(it).into())).collect::<Vec<_>>().as_slice() {
        [first, second] if action.get(Key::From).is_none() && matches!(action.verb(), Verb::Move | Verb::Play(_)) => {
            action.with(Key::From, first.clone()).with(Key::AlsoFrom, second.clone())
        }
        _ => action,
    }
}

/// A menu that asks for one key at a time can lead to the action.
fn is_reached(view: &View, accepted: &PlayedMove, show: &str) -> PropertyResult {
    let (action, kind) = (with_both_origins(listable(&accepted.action)), kind(accepted));
    let mut partial = Partial::from(action.verb());
    while let Some(choices) = view.choices(&partial) {
        let (key, value, so_far) = (choices.key, action.get(choices.key), partial.action());
        ensure!(
            value.map_or(choices.optional, |value| choices.values.contains(value)),
            "an accepted `{key}` of `{kind}` is among the choices",
            "{action} is accepted, but after {so_far} they are {choices}",
            "{show}"
        );
        partial = partial.with(key, value.cloned());
    }
    let reached = partial.action();
    ensure!(*reached == action, "choices ask for every key of `{kind}`", "{action} stops at {reached}", "{show}");
    Ok(())
}
