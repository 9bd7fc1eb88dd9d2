//! The tokens of the expansions.

use std::fmt;

use super::{Named, Rule, table};

table! {
    /// A Tech Token.
    pub enum TechToken("Tech Token", u8) {
        SpiceProduction "spice_production" "Spice Production",
        AxlotlTanks "axlotl_tanks" "Axlotl Tanks",
        Heighliners "heighliners" "Heighliners",
    }
}

table! {
    /// A Terror token.
    pub enum Terror("Terror token", u8) with fn printed -> Rule {
        Assassination "assassination" "Assassination" => Rule::TERROR_ASSASSINATION,
        Atomics "atomics" "Atomics" => Rule::TERROR_ATOMICS,
        Extortion "extortion" "Extortion" => Rule::TERROR_EXTORTION,
        Robbery "robbery" "Robbery" => Rule::TERROR_ROBBERY,
        Sabotage "sabotage" "Sabotage" => Rule::TERROR_SABOTAGE,
        SneakAttack "sneak_attack" "Sneak Attack" => Rule::TERROR_SNEAK_ATTACK,
    }
}

table! {
    /// An Ambassador token.
    pub enum Ambassador("Ambassador", u16) with fn printed -> Rule {
        Atreides "atreides" "the Atreides Ambassador" => Rule::AMBASSADOR_ATREIDES,
        BeneGesserit "bene_gesserit" "the Bene Gesserit Ambassador" => Rule::AMBASSADOR_BENE_GESSERIT,
        Choam "choam" "the CHOAM Ambassador" => Rule::AMBASSADOR_CHOAM,
        Ecaz "ecaz" "the Ecaz Ambassador" => Rule::AMBASSADOR_ECAZ,
        Emperor "emperor" "the Emperor Ambassador" => Rule::AMBASSADOR_EMPEROR,
        Fremen "fremen" "the Fremen Ambassador" => Rule::AMBASSADOR_FREMEN,
        Guild "guild" "the Guild Ambassador" => Rule::AMBASSADOR_GUILD,
        Harkonnen "harkonnen" "the Harkonnen Ambassador" => Rule::AMBASSADOR_HARKONNEN,
        Ixians "ixians" "the Ixian Ambassador" => Rule::AMBASSADOR_IXIANS,
        Richese "richese" "the Richese Ambassador" => Rule::AMBASSADOR_RICHESE,
        Tleilaxu "tleilaxu" "the Tleilaxu Ambassador" => Rule::AMBASSADOR_TLEILAXU,
    }
}

impl Terror {
    /// The rule that says what it does.
    pub fn rule(self) -> Rule {
        self.printed()
    }
}

impl Ambassador {
    /// The rule that says what it does.
    pub fn rule(self) -> Rule {
        self.printed()
    }
}

/// A token of any kind, as an action names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token {
    /// A Terror token.
    Terror(Terror),
    /// An Ambassador.
    Ambassador(Ambassador),
    /// A Tech Token.
    Tech(TechToken),
}

impl Token {
    /// Every token, kind by kind.
    pub fn all() -> impl Iterator<Item = Self> {
        let terror = Terror::VALUES.into_iter().map(Self::Terror);
        terror.chain(Ambassador::VALUES.map(Self::Ambassador)).chain(TechToken::VALUES.map(Self::Tech))
    }

    /// The token with this id or name, if there is one.
    pub(crate) fn find(text: &str) -> Option<Self> {
        Self::all().find(|token| super::same_name(token.id(), text) || super::same_name(token.name(), text))
    }

    /// The id used in scripts and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Terror(token) => token.id(),
            Self::Ambassador(token) => token.id(),
            Self::Tech(token) => token.id(),
        }
    }

    /// The name as printed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Terror(token) => token.name(),
            Self::Ambassador(token) => token.name(),
            Self::Tech(token) => token.name(),
        }
    }

    /// The rule that says what it does when it is used, if it is ever used.
    pub fn rule(self) -> Option<Rule> {
        match self {
            Self::Terror(token) => Some(token.rule()),
            Self::Ambassador(token) => Some(token.rule()),
            Self::Tech(_) => None,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One of the kinds of [`Token`].
pub(crate) trait TokenKind: Named + fmt::Display {
    fn into_token(self) -> Token;
    fn from_token(token: Token) -> Option<Self>;
}

macro_rules! token_kinds {
    ($($type:ident => $variant:ident,)*) => {$(
        impl TokenKind for $type {
            fn into_token(self) -> Token {
                Token::$variant(self)
            }

            fn from_token(token: Token) -> Option<Self> {
                if let Token::$variant(token) = token { Some(token) } else { None }
            }
        }

        impl From<$type> for Token {
            fn from(token: $type) -> Self {
                Self::$variant(token)
            }
        }
    )*};
}

token_kinds! {
    Terror => Terror,
    Ambassador => Ambassador,
    TechToken => Tech,
}
