//! Weapon against defense, and the kinds of card that Voice and Truthtrance speak of.

use super::card::Card;
use super::names::table;
use super::rules::Rule;

table! {
    /// How a card attacks.
    pub(crate) enum Weapon("weapon", u8) with fn row -> Rule {
        Projectile "projectile" "a projectile weapon" => Rule::MATRIX_PROJECTILE,
        Poison "poison" "a poison weapon" => Rule::MATRIX_POISON,
        PoisonBlade "poison_blade" "Poison Blade" => Rule::MATRIX_POISON_BLADE,
        Lasgun "lasgun" "Lasgun" => Rule::MATRIX_LASGUN,
        PoisonTooth "poison_tooth" "Poison Tooth" => Rule::MATRIX_POISON_TOOTH,
        Artillery "artillery_strike" "Artillery Strike" => Rule::MATRIX_ARTILLERY_STRIKE,
        StoneBurner "stone_burner" "Stone Burner" => Rule::MATRIX_STONE_BURNER,
        Mirror "mirror_weapon" "Mirror Weapon" => Rule::MATRIX_MIRROR_WEAPON,
    }
}

/// How a card defends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defense {
    Shield,
    Snooper,
    ShieldSnooper,
    WeirdingWay,
    Chemistry,
}

impl Defense {
    pub(crate) fn is_shield(self) -> bool {
        matches!(self, Self::Shield | Self::ShieldSnooper)
    }

    pub(crate) fn stops_projectiles(self) -> bool {
        self.is_shield() || self == Self::WeirdingWay
    }

    fn stops_poison(self) -> bool {
        matches!(self, Self::Snooper | Self::ShieldSnooper | Self::Chemistry)
    }
}

impl Weapon {
    /// Its row of the matrix.
    pub(crate) fn rule(self) -> Rule {
        self.row()
    }

    pub(crate) fn is_stopped_by(self, defense: Defense) -> bool {
        match self {
            Self::Projectile => defense.stops_projectiles(),
            Self::Poison => defense.stops_poison(),
            Self::PoisonBlade => defense.stops_projectiles() && defense.stops_poison(),
            Self::PoisonTooth => defense == Defense::Chemistry,
            Self::Artillery => defense.is_shield(),
            Self::Lasgun | Self::StoneBurner | Self::Mirror => false,
        }
    }

    pub(crate) fn strikes_both_leaders(self) -> bool {
        matches!(self, Self::PoisonTooth | Self::Artillery | Self::StoneBurner)
    }

    pub(crate) fn explodes_with(self, defense: Defense) -> bool {
        self == Self::Lasgun && defense.is_shield()
    }

    pub(crate) fn is_poison(self) -> bool {
        matches!(self, Self::Poison | Self::PoisonBlade | Self::PoisonTooth)
    }
}

table! {
    /// A kind of card that can be ordered or asked about.
    #[non_exhaustive]
    pub enum Kind("kind of card", u16) {
        ProjectileWeapon "projectile_weapon" "a projectile weapon",
        PoisonWeapon "poison_weapon" "a poison weapon",
        ProjectileDefense "projectile_defense" "a projectile defense",
        PoisonDefense "poison_defense" "a poison defense",
        Worthless "worthless" "a Worthless card",
        CheapHero "cheap_hero" "a Cheap Hero",
        Lasgun "lasgun" "the Lasgun",
        PoisonTooth "poison_tooth" "the Poison Tooth",
        ArtilleryStrike "artillery_strike" "the Artillery Strike",
        MirrorWeapon "mirror_weapon" "the Mirror Weapon",
        StoneBurner "stone_burner" "the Stone Burner",
    }
}

impl Kind {
    /// Whether `card` is of this kind when it is in the weapon slot.
    pub(crate) fn covers_weapon(self, card: Card) -> bool {
        let is = |weapon| card.weapon() == Some(weapon);
        match self {
            Self::ProjectileWeapon => is(Weapon::Projectile) || is(Weapon::PoisonBlade),
            Self::PoisonWeapon => card.weapon().is_some_and(Weapon::is_poison),
            Self::Worthless => card.is_worthless(),
            Self::Lasgun => is(Weapon::Lasgun),
            Self::PoisonTooth => is(Weapon::PoisonTooth),
            Self::ArtilleryStrike => is(Weapon::Artillery),
            Self::MirrorWeapon => is(Weapon::Mirror),
            Self::StoneBurner => is(Weapon::StoneBurner),
            Self::ProjectileDefense | Self::PoisonDefense | Self::CheapHero => false,
        }
    }

    /// Whether `card` is of this kind when it is in the defense slot.
    pub(crate) fn covers_defense(self, card: Card) -> bool {
        match self {
            Self::ProjectileDefense => card.defense().is_some_and(Defense::stops_projectiles),
            Self::PoisonDefense => card.defense().is_some_and(Defense::stops_poison),
            Self::Worthless => card.is_worthless(),
            _ => false,
        }
    }

    /// Whether `card` is of this kind by its printed type, leaving out any second role.
    pub(crate) fn covers(self, card: Card) -> bool {
        use super::card::Class;
        match card.class() {
            Class::Weapon | Class::Worthless => self.covers_weapon(card),
            Class::Defense => self.covers_defense(card),
            Class::Leader => self == Self::CheapHero,
            Class::Special => false,
        }
    }
}
