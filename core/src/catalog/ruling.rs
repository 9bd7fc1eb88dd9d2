//! A ruling is a switch, fixed for a whole game, between the ways to play a disputed point.

use serde::Serialize;

use super::Rule;

/// A disputed point and its options, for the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ruling {
    /// Its key in a game's `rulings`.
    pub id: &'static str,
    /// What it is called in lists.
    pub title: &'static str,
    /// What is in dispute.
    pub question: &'static str,
    /// The id and meaning of each option, the default first.
    pub options: &'static [(&'static str, &'static str)],
}

impl Ruling {
    /// The printed rules that it can change.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        Rule::all().filter(|rule| rule.entry().is_some_and(|entry| entry.rulings.contains(&self.id)))
    }

    /// What the option that `rulings` have chosen means, unless it is the default.
    pub fn departure(&self, rulings: &super::Rulings) -> Option<&'static str> {
        let (_, chosen) = rulings.chosen().find(|(ruling, _)| *ruling == self.id)?;
        self.options[1..].iter().find(|(option, _)| *option == chosen).map(|(_, meaning)| *meaning)
    }
}

macro_rules! rulings {
    ($($ruling:ident: $type:ident $title:literal $question:literal { $($value:ident $id:literal $text:literal,)* })*) => {
        use $crate::catalog::{Named, Ruling, UnknownName, names::same_name};

        $($crate::catalog::table! {
            #[doc = $question]
            pub(crate) enum $type("option", u8) { $($value $id $id,)* }
        })*

        /// The option chosen for each ruling.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        pub struct Rulings {
            $(pub(crate) $ruling: $type,)*
        }

        impl Rulings {
            /// Every ruling.
            pub const ALL: &'static [Ruling] = &[$(
                Ruling { id: stringify!($ruling), title: $title, question: $question, options: &[$(($id, $text),)*] },
            )*];

            /// Chooses an option, both named as a user would.
            pub fn set(&mut self, ruling: &str, option: &str) -> Result<(), UnknownName> {
                $(if same_name(ruling, stringify!($ruling)) {
                    self.$ruling = $type::parse(option)?;
                    return Ok(());
                })*
                Err(UnknownName::new("ruling", ruling, Self::ALL.iter().map(|ruling| ruling.id)))
            }

            /// The id of each ruling with that of its chosen option.
            pub fn chosen(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
                [$((stringify!($ruling), self.$ruling.id()),)*].into_iter()
            }
        }
    };
}

pub(super) use rulings;
