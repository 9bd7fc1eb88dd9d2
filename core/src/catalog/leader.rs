//! Leader discs, and the two things that can stand in a leader's place.

use super::faction::Faction::{self, *};
use super::game_catalog::playing_as;
use super::open_table::open_table;
use super::set::Set;
use super::{Factions, Named};

open_table! {
    /// A leader, a Cheap Hero or the Kwisatz Haderach. Each Traitor card names one of these.
    pub enum Leader("leader", u128) with fn printed -> (Option<Faction>, u8) {
        ThufirHawat "thufir_hawat" "Thufir Hawat" => (Some(Atreides), 5),
        LadyJessica "lady_jessica" "Lady Jessica" => (Some(Atreides), 5),
        GurneyHalleck "gurney_halleck" "Gurney Halleck" => (Some(Atreides), 4),
        DuncanIdaho "duncan_idaho" "Duncan Idaho" => (Some(Atreides), 2),
        DrWellingtonYueh "dr_wellington_yueh" "Dr. Wellington Yueh" => (Some(Atreides), 1),
        FeydRautha "feyd_rautha" "Feyd Rautha" => (Some(Harkonnen), 6),
        BeastRabban "beast_rabban" "Beast Rabban" => (Some(Harkonnen), 4),
        PiterDeVries "piter_de_vries" "Piter de Vries" => (Some(Harkonnen), 3),
        CaptainIakinNefud "captain_iakin_nefud" "Captain Iakin Nefud" => (Some(Harkonnen), 2),
        UmmanKudu "umman_kudu" "Umman Kudu" => (Some(Harkonnen), 1),
        Stilgar "stilgar" "Stilgar" => (Some(Fremen), 7),
        Chani "chani" "Chani" => (Some(Fremen), 6),
        Otheym "otheym" "Otheym" => (Some(Fremen), 5),
        ShadoutMapes "shadout_mapes" "Shadout Mapes" => (Some(Fremen), 3),
        Jamis "jamis" "Jamis" => (Some(Fremen), 2),
        StabanTuek "staban_tuek" "Staban Tuek" => (Some(Guild), 5),
        MasterBewt "master_bewt" "Master Bewt" => (Some(Guild), 3),
        EsmarTuek "esmar_tuek" "Esmar Tuek" => (Some(Guild), 3),
        SooSooSook "soo_soo_sook" "Soo-Soo Sook" => (Some(Guild), 2),
        GuildRep "guild_rep" "Guild Rep." => (Some(Guild), 1),
        Alia "alia" "Alia" => (Some(BeneGesserit), 5),
        MargotLadyFenring "margot_lady_fenring" "Margot Lady Fenring" => (Some(BeneGesserit), 5),
        MotherRamallo "mother_ramallo" "Mother Ramallo" => (Some(BeneGesserit), 5),
        PrincessIrulan "princess_irulan" "Princess Irulan" => (Some(BeneGesserit), 5),
        WannaYueh "wanna_yueh" "Wanna Yueh" => (Some(BeneGesserit), 5),
        HasimirFenring "hasimir_fenring" "Hasimir Fenring" => (Some(Emperor), 6),
        CaptainAramsham "captain_aramsham" "Captain Aramsham" => (Some(Emperor), 5),
        Caid "caid" "Caid" => (Some(Emperor), 3),
        Burseg "burseg" "Burseg" => (Some(Emperor), 3),
        Bashar "bashar" "Bashar" => (Some(Emperor), 2),
        CtairPilru "ctair_pilru" "C'Tair Pilru" => (Some(Ixians), 5),
        TessiaVernius "tessia_vernius" "Tessia Vernius" => (Some(Ixians), 5),
        DominicVernius "dominic_vernius" "Dominic Vernius" => (Some(Ixians), 4),
        KaileaVernius "kailea_vernius" "Kailea Vernius" => (Some(Ixians), 2),
        CammarPilru "cammar_pilru" "Cammar Pilru" => (Some(Ixians), 1),
        HidarFenAjidica "hidar_fen_ajidica" "Hidar Fen Ajidica" => (Some(Tleilaxu), 4),
        MasterZaaf "master_zaaf" "Master Zaaf" => (Some(Tleilaxu), 3),
        Wykk "wykk" "Wykk" => (Some(Tleilaxu), 2),
        Blin "blin" "Blin" => (Some(Tleilaxu), 1),
        Zoal "zoal" "Zoal" => (Some(Tleilaxu), 3),
        LadyJalma "lady_jalma" "Lady Jalma" => (Some(Choam), 4),
        FrankosAru "frankos_aru" "Frankos Aru" => (Some(Choam), 4),
        DukeVerdun "duke_verdun" "Duke Verdun" => (Some(Choam), 3),
        RajivLondine "rajiv_londine" "Rajiv Londine" => (Some(Choam), 3),
        ViscountTull "viscount_tull" "Viscount Tull" => (Some(Choam), 2),
        Auditor "auditor" "Auditor" => (Some(Choam), 2),
        PremierEinCalimar "premier_ein_calimar" "Premier Ein Calimar" => (Some(Richese), 5),
        LadyHelena "lady_helena" "Lady Helena" => (Some(Richese), 4),
        FlintoKinnis "flinto_kinnis" "Flinto Kinnis" => (Some(Richese), 3),
        TalisBalt "talis_balt" "Talis Balt" => (Some(Richese), 2),
        HaloaRund "haloa_rund" "Haloa Rund" => (Some(Richese), 2),
        SanyaEcaz "sanya_ecaz" "Sanya Ecaz" => (Some(Ecaz), 4),
        WhitmoreBludd "whitmore_bludd" "Whitmore Bludd" => (Some(Ecaz), 4),
        RivvyDinari "rivvy_dinari" "Rivvy Dinari" => (Some(Ecaz), 3),
        IlesaEcaz "ilesa_ecaz" "Ilesa Ecaz" => (Some(Ecaz), 3),
        BindikkNarvi "bindikk_narvi" "Bindikk Narvi" => (Some(Ecaz), 2),
        DukePradVidal "duke_prad_vidal" "Duke Prad Vidal" => (Some(Ecaz), 6),
        LupinoOrd "lupino_ord" "Lupino Ord" => (Some(Moritani), 5),
        HiihResser "hiih_resser" "Hiih Resser" => (Some(Moritani), 4),
        GrieuKronos "grieu_kronos" "Grieu Kronos" => (Some(Moritani), 4),
        TrinKronos "trin_kronos" "Trin Kronos" => (Some(Moritani), 2),
        VandoTerboli "vando_terboli" "Vando Terboli" => (Some(Moritani), 1),
        KwisatzHaderach "kwisatz_haderach" "Kwisatz Haderach" => (Some(Atreides), 2),
        CheapHero "cheap_hero" "Cheap Hero" => (None, 0),
    }
    and leaders [Added1 Added2 Added3 Added4 Added5 Added6 Added7 Added8 Added9 Added10 Added11 Added12 Added13
        Added14 Added15 Added16 Added17 Added18 Added19 Added20]
}

impl Leader {
    /// The one disc that joins a leader without leading.
    pub(crate) const COMPANION: Self = Self::KwisatzHaderach;

    /// Those that can lead a battle alone and go to the Tanks.
    pub(crate) const DISCS: Set<Leader> =
        Set::from_bits(!(1 << Self::KwisatzHaderach as u32 | 1 << Self::CheapHero as u32));

    /// Those that can be in a game without being anybody's, or dead.
    pub(crate) const MAY_BE_NOBODYS: Set<Leader> =
        Set::from_bits(1 << Self::KwisatzHaderach as u32 | 1 << Self::DukePradVidal as u32);

    /// Every leader of a game, wherever it is.
    pub(crate) fn in_game(seated: Factions, is_advanced: bool) -> Set<Leader> {
        let mut leaders: Set<Leader> = seated.iter().map(Self::regulars).collect();
        leaders.set(Self::KwisatzHaderach, is_advanced && seated.meets(Self::KwisatzHaderach.faction().into()));
        leaders.set(Self::Auditor, is_advanced && seated.contains(Choam));
        leaders.set(Self::DukePradVidal, seated.meets([Ecaz, Moritani].into()));
        leaders
    }

    /// The faction printed on the disc; none for a Cheap Hero.
    pub fn faction(self) -> Option<Faction> {
        if self == Self::KwisatzHaderach { Some(playing_as(Atreides)) } else { self.printed().0 }
    }

    /// The printed strength. Zoal's is his worth outside battle.
    pub fn strength(self) -> u8 {
        self.printed().1
    }

    /// Whether it is one of a faction's usual five.
    pub const fn is_regular(self) -> bool {
        !matches!(self, Self::Auditor | Self::DukePradVidal | Self::KwisatzHaderach | Self::CheapHero)
    }

    /// Whether it is nobody's until a power gives it, even when just revived.
    pub(crate) fn starts_aside(self) -> bool {
        self == Self::DukePradVidal
    }

    /// Everything that bears this faction's emblem.
    #[inline]
    pub(crate) fn of(faction: Faction) -> Set<Leader> {
        EMBLEMS.get(faction as usize).map_or_else(|| Self::added_for(faction), |(all, _)| Set::from_bits(*all))
    }

    /// A faction's usual five.
    #[inline]
    pub(crate) fn regulars(faction: Faction) -> Set<Leader> {
        let added = || Self::added_for(faction) - Self::COMPANION;
        EMBLEMS.get(faction as usize).map_or_else(added, |(_, usual)| Set::from_bits(*usual))
    }

    #[cold]
    fn added_for(faction: Faction) -> Set<Leader> {
        ((Self::known() - Set::first_rows(Self::PRINTED)) | Self::COMPANION)
            .filter(|leader| leader.faction() == Some(faction))
    }
}

/// For each printed faction, the bits of all its leaders and of its regular ones.
static EMBLEMS: [(u128, u128); Faction::PRINTED] = {
    let mut sets = [(0, 0); Faction::PRINTED];
    let mut index = 0;
    while index < Leader::PRINTED {
        let leader = Leader::EVERY_SLOT[index];
        if let (Some(faction), _) = Leader::PRINTED_FACTS[index] {
            sets[faction as usize].0 |= 1 << index;
            sets[faction as usize].1 |= (leader.is_regular() as u128) << index;
        }
        index += 1;
    }
    sets
};
