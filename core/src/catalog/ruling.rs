//! A ruling is a switch, fixed for a whole game, between the ways to play a disputed point.

use std::fmt;

use serde::Serialize;

use super::{Listed, Module, Rule};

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
    /// The ways to play it, the default first.
    pub options: &'static [RulingOption],
    /// What is known of sources that match no option exactly.
    pub remark: Option<&'static str>,
}

/// One way to play a disputed point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RulingOption {
    /// Its value in a game's `rulings`.
    pub id: &'static str,
    /// How the point is then played. It stands without any other text.
    pub meaning: &'static str,
    /// Who is known to play it so.
    pub played_by: &'static [RulingSource],
}

/// Someone who has settled a disputed point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RulingSource {
    /// A rulebook, a card or the official FAQ.
    Print,
    /// The base game as it was printed in 2019, where the FAQ or a reprinted card has since changed it.
    FirstPrinting,
    /// An example in a rulebook that contradicts the rule.
    PrintedExample,
    /// An answer by one of the game's designers.
    Designer,
    /// The site treachery.online.
    TreacheryOnline,
    /// The Discord bot voiceofonecrying/DuneBot.
    DuneBot,
    /// The engine Quintine/Dune, with its notes on the rules.
    QuintineDune,
    /// The summary of the rules in ndelangen/dunezone.
    DuneZone,
    /// The Landsraad tournament rules.
    Landsraad,
    /// Version 2.3 of the unofficial revised rulebook.
    RevisedRulebook,
}

impl fmt::Display for RulingSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Print => "the printed rules",
            Self::FirstPrinting => "the first printing of 2019",
            Self::PrintedExample => "an example in a rulebook",
            Self::Designer => "a designer's answer",
            Self::TreacheryOnline => "treachery.online",
            Self::DuneBot => "DuneBot",
            Self::QuintineDune => "Quintine/Dune",
            Self::DuneZone => "Dune Zone",
            Self::Landsraad => "the Landsraad tournament rules",
            Self::RevisedRulebook => "the unofficial revised rulebook",
        })
    }
}

impl Ruling {
    /// The printed rules that it can change.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        Rule::all().filter(|rule| rule.entry().is_some_and(|entry| entry.rulings.contains(&self.id)))
    }

    /// The module that all those rules belong to, if there is one.
    pub fn module(&self) -> Option<Module> {
        let mut modules = self.rules().map(|rule| rule.chapter().module());
        modules.next()?.filter(|first| modules.all(|other| other == Some(*first)))
    }

    /// What the option that `rulings` have chosen means, unless it is the default.
    pub fn departure(&self, rulings: &super::Rulings) -> Option<&'static str> {
        let (_, chosen) = rulings.chosen().find(|(ruling, _)| *ruling == self.id)?;
        self.options[1..].iter().find(|option| option.id == chosen).map(|option| option.meaning)
    }
}

impl RulingOption {
    /// An option's meaning, followed by who plays it so.
    pub fn describe(meaning: &str, played_by: &[RulingSource]) -> String {
        match played_by {
            [] => meaning.to_owned(),
            sources => format!("{meaning} This follows {}.", Listed(sources)),
        }
    }
}

impl fmt::Display for RulingOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Self::describe(self.meaning, self.played_by))
    }
}

/// Writes a group of rulings: an enum of its options for each, with its [`Ruling`].
macro_rules! rulings {
    ($($ruling:ident: $type:ident $title:literal $question:literal {
        $($value:ident $id:literal [$($source:ident),*] $meaning:literal,)*
    } $($remark:literal)?)*) => {$(
        $crate::catalog::table! {
            #[doc = $question]
            pub(crate) enum $type("option", u8) { $($value $id $id,)* }
        }

        impl $type {
            pub(super) const RULING: $crate::catalog::Ruling = $crate::catalog::Ruling {
                id: stringify!($ruling),
                title: $title,
                question: $question,
                options: &[$($crate::catalog::RulingOption {
                    id: $id,
                    meaning: $meaning,
                    played_by: &[$($crate::catalog::RulingSource::$source,)*],
                },)*],
                remark: [$(Some($remark),)? None][0],
            };
        }
    )*};
}

/// Writes `Rulings`, with a field for each ruling.
macro_rules! all_rulings {
    ($($ruling:ident: $type:ident,)*) => {
        use $crate::catalog::{Named, Ruling, UnknownName, names::same_name};

        /// The option chosen for each ruling.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        pub struct Rulings {
            $(pub(crate) $ruling: $type,)*
        }

        impl Rulings {
            /// Every ruling.
            pub const ALL: &'static [Ruling] = &[$($type::RULING,)*];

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

pub(super) use {all_rulings, rulings};
