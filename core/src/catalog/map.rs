//! The printed map: its territories, their pieces and what borders what.

use super::board::{Shelter, Terrain, pieces, territories};

territories! {
    Arrakeen "arrakeen" "Arrakeen" Stronghold WhileWallStands;
    Arsunt "arsunt" "Arsunt" Sand Never;
    Basin "basin" "Basin" Sand Never;
    BightOfTheCliff "bight_of_the_cliff" "Bight of the Cliff" Sand Never;
    BrokenLand "broken_land" "Broken Land" Sand Never;
    Carthag "carthag" "Carthag" Stronghold WhileWallStands;
    CielagoDepression "cielago_depression" "Cielago Depression" Sand Never;
    CielagoEast "cielago_east" "Cielago East" Sand Never;
    CielagoNorth "cielago_north" "Cielago North" Sand Never;
    CielagoSouth "cielago_south" "Cielago South" Sand Never;
    CielagoWest "cielago_west" "Cielago West" Sand Never;
    FalseWallEast "false_wall_east" "False Wall East" Rock Always;
    FalseWallSouth "false_wall_south" "False Wall South" Rock Always;
    FalseWallWest "false_wall_west" "False Wall West" Rock Always;
    FuneralPlain "funeral_plain" "Funeral Plain" Sand Never;
    GaraKulon "gara_kulon" "Gara Kulon" Sand Never;
    HabbanyaErg "habbanya_erg" "Habbanya Erg" Sand Never;
    HabbanyaRidgeFlat "habbanya_ridge_flat" "Habbanya Ridge Flat" Sand Never;
    HabbanyaSietch "habbanya_sietch" "Habbanya Sietch" Stronghold Always;
    HaggaBasin "hagga_basin" "Hagga Basin" Sand Never;
    HargPass "harg_pass" "Harg Pass" Sand Never;
    HoleInTheRock "hole_in_the_rock" "Hole in the Rock" Sand Never;
    ImperialBasin "imperial_basin" "Imperial Basin" Sand WhileWallStands;
    Meridian "meridian" "Meridian" Sand Never;
    OldGap "old_gap" "Old Gap" Sand Never;
    PastyMesa "pasty_mesa" "Pasty Mesa" Rock Always;
    PlasticBasin "plastic_basin" "Plastic Basin" Rock Always;
    PolarSink "polar_sink" "Polar Sink" PolarSink Always;
    RedChasm "red_chasm" "Red Chasm" Sand Never;
    RimWallWest "rim_wall_west" "Rim Wall West" Rock Always;
    RockOutcroppings "rock_outcroppings" "Rock Outcroppings" Sand Never;
    ShieldWall "shield_wall" "Shield Wall" Rock Always;
    SietchTabr "sietch_tabr" "Sietch Tabr" Stronghold Always;
    SihayaRidge "sihaya_ridge" "Sihaya Ridge" Sand Never;
    SouthMesa "south_mesa" "South Mesa" Sand Never;
    TheGreatFlat "the_great_flat" "The Great Flat" Sand Never;
    TheGreaterFlat "the_greater_flat" "The Greater Flat" Sand Never;
    TheMinorErg "the_minor_erg" "The Minor Erg" Sand Never;
    Tsimpo "tsimpo" "Tsimpo" Sand Never;
    TueksSietch "tueks_sietch" "Tuek's Sietch" Stronghold Always;
    WindPass "wind_pass" "Wind Pass" Sand Never;
    WindPassNorth "wind_pass_north" "Wind Pass North" Sand Never;
    HiddenMobileStronghold "hidden_mobile_stronghold" "Hidden Mobile Stronghold" Stronghold Always;
    JacurutuSietch "jacurutu_sietch" "Jacurutu Sietch" Stronghold Always;
    Cistern "cistern" "Cistern" Rock Always;
    EcologicalTestingStation "ecological_testing_station" "Ecological Testing Station" Rock Always;
    Shrine "shrine" "Shrine" Rock Always;
    OrgizProcessingStation "orgiz_processing_station" "Orgiz Processing Station" Rock Always;
}

// Sector 0 is no sector.
pieces! {
    Arrakeen10 "arrakeen:10" "Arrakeen" Arrakeen 10
        [ImperialBasin10 OldGap10 RimWallWest9];
    Arsunt11 "arsunt:11" "Arsunt 11" Arsunt 11
        [Arsunt12 Carthag11 HaggaBasin12 ImperialBasin10 ImperialBasin11 PolarSink];
    Arsunt12 "arsunt:12" "Arsunt 12" Arsunt 12
        [Arsunt11 HaggaBasin12 HaggaBasin13 PolarSink];
    Basin9 "basin:9" "Basin" Basin 9
        [HoleInTheRock9 OldGap9 RimWallWest9 SihayaRidge9];
    BightOfTheCliff14 "bight_of_the_cliff:14" "Bight of the Cliff 14" BightOfTheCliff 14
        [BightOfTheCliff15 PlasticBasin14 RockOutcroppings14 SietchTabr14];
    BightOfTheCliff15 "bight_of_the_cliff:15" "Bight of the Cliff 15" BightOfTheCliff 15
        [BightOfTheCliff14 FuneralPlain15];
    BrokenLand11 "broken_land:11" "Broken Land 11" BrokenLand 11
        [BrokenLand12 OldGap11 Tsimpo11];
    BrokenLand12 "broken_land:12" "Broken Land 12" BrokenLand 12
        [BrokenLand11 PlasticBasin12 RockOutcroppings13 Tsimpo12];
    Carthag11 "carthag:11" "Carthag" Carthag 11
        [Arsunt11 HaggaBasin12 ImperialBasin11 Tsimpo11 Tsimpo12];
    CielagoDepression1 "cielago_depression:1" "Cielago Depression 1" CielagoDepression 1
        [CielagoDepression2 CielagoNorth1 CielagoWest1 Meridian1];
    CielagoDepression2 "cielago_depression:2" "Cielago Depression 2" CielagoDepression 2
        [CielagoDepression1 CielagoDepression3 CielagoNorth2 CielagoSouth2 Meridian2];
    CielagoDepression3 "cielago_depression:3" "Cielago Depression 3" CielagoDepression 3
        [CielagoDepression2 CielagoEast3 CielagoNorth3 CielagoSouth3];
    CielagoEast3 "cielago_east:3" "Cielago East 3" CielagoEast 3
        [CielagoDepression3 CielagoEast4 CielagoNorth3 CielagoSouth3 FalseWallSouth4];
    CielagoEast4 "cielago_east:4" "Cielago East 4" CielagoEast 4
        [CielagoEast3 FalseWallSouth4 SouthMesa4];
    CielagoNorth1 "cielago_north:1" "Cielago North 1" CielagoNorth 1
        [CielagoDepression1 CielagoNorth2 CielagoWest1 CielagoWest18 PolarSink WindPassNorth18];
    CielagoNorth2 "cielago_north:2" "Cielago North 2" CielagoNorth 2
        [CielagoDepression2 CielagoNorth1 CielagoNorth3 PolarSink];
    CielagoNorth3 "cielago_north:3" "Cielago North 3" CielagoNorth 3
        [CielagoDepression3 CielagoEast3 CielagoNorth2 FalseWallSouth4 HargPass4 PolarSink];
    CielagoSouth2 "cielago_south:2" "Cielago South 2" CielagoSouth 2
        [CielagoDepression2 CielagoSouth3 Meridian2];
    CielagoSouth3 "cielago_south:3" "Cielago South 3" CielagoSouth 3
        [CielagoDepression3 CielagoEast3 CielagoSouth2];
    CielagoWest1 "cielago_west:1" "Cielago West 1" CielagoWest 1
        [CielagoDepression1 CielagoNorth1 CielagoWest18 Meridian1];
    CielagoWest18 "cielago_west:18" "Cielago West 18" CielagoWest 18
        [CielagoNorth1 CielagoWest1 FalseWallWest18 HabbanyaRidgeFlat18 WindPass17 WindPassNorth18];
    FalseWallEast5 "false_wall_east:5" "False Wall East 5" FalseWallEast 5
        [FalseWallEast6 HargPass4 HargPass5 PolarSink TheMinorErg5];
    FalseWallEast6 "false_wall_east:6" "False Wall East 6" FalseWallEast 6
        [FalseWallEast5 FalseWallEast7 PolarSink TheMinorErg6];
    FalseWallEast7 "false_wall_east:7" "False Wall East 7" FalseWallEast 7
        [FalseWallEast6 FalseWallEast8 PolarSink TheMinorErg7];
    FalseWallEast8 "false_wall_east:8" "False Wall East 8" FalseWallEast 8
        [FalseWallEast7 FalseWallEast9 PolarSink ShieldWall8 TheMinorErg8];
    FalseWallEast9 "false_wall_east:9" "False Wall East 9" FalseWallEast 9
        [FalseWallEast8 ImperialBasin9 PolarSink ShieldWall9];
    FalseWallSouth4 "false_wall_south:4" "False Wall South 4" FalseWallSouth 4
        [CielagoEast3 CielagoEast4 CielagoNorth3 FalseWallSouth5 HargPass4 SouthMesa4];
    FalseWallSouth5 "false_wall_south:5" "False Wall South 5" FalseWallSouth 5
        [FalseWallSouth4 HargPass5 PastyMesa5 SouthMesa5 TheMinorErg5 TueksSietch5];
    FalseWallWest16 "false_wall_west:16" "False Wall West 16" FalseWallWest 16
        [FalseWallWest17 TheGreaterFlat16 WindPass16];
    FalseWallWest17 "false_wall_west:17" "False Wall West 17" FalseWallWest 17
        [FalseWallWest16 FalseWallWest18 HabbanyaErg17 HabbanyaRidgeFlat17 WindPass17];
    FalseWallWest18 "false_wall_west:18" "False Wall West 18" FalseWallWest 18
        [CielagoWest18 FalseWallWest17 HabbanyaRidgeFlat18];
    FuneralPlain15 "funeral_plain:15" "Funeral Plain" FuneralPlain 15
        [BightOfTheCliff15 PlasticBasin14 TheGreatFlat15];
    GaraKulon8 "gara_kulon:8" "Gara Kulon" GaraKulon 8
        [PastyMesa8 ShieldWall8 SihayaRidge9];
    HabbanyaErg16 "habbanya_erg:16" "Habbanya Erg 16" HabbanyaErg 16
        [HabbanyaErg17 HabbanyaRidgeFlat17 TheGreaterFlat16];
    HabbanyaErg17 "habbanya_erg:17" "Habbanya Erg 17" HabbanyaErg 17
        [FalseWallWest17 HabbanyaErg16 HabbanyaRidgeFlat17];
    HabbanyaRidgeFlat17 "habbanya_ridge_flat:17" "Habbanya Ridge Flat 17" HabbanyaRidgeFlat 17
        [FalseWallWest17 HabbanyaErg16 HabbanyaErg17 HabbanyaRidgeFlat18 HabbanyaSietch17];
    HabbanyaRidgeFlat18 "habbanya_ridge_flat:18" "Habbanya Ridge Flat 18" HabbanyaRidgeFlat 18
        [CielagoWest18 FalseWallWest18 HabbanyaRidgeFlat17 HabbanyaSietch17 Meridian1];
    HabbanyaSietch17 "habbanya_sietch:17" "Habbanya Sietch" HabbanyaSietch 17
        [HabbanyaRidgeFlat17 HabbanyaRidgeFlat18];
    HaggaBasin12 "hagga_basin:12" "Hagga Basin 12" HaggaBasin 12
        [Arsunt11 Arsunt12 Carthag11 HaggaBasin13 Tsimpo12];
    HaggaBasin13 "hagga_basin:13" "Hagga Basin 13" HaggaBasin 13
        [Arsunt12 HaggaBasin12 PlasticBasin13 PlasticBasin14 PolarSink Tsimpo13 WindPass14];
    HargPass4 "harg_pass:4" "Harg Pass 4" HargPass 4
        [CielagoNorth3 FalseWallEast5 FalseWallSouth4 HargPass5 PolarSink];
    HargPass5 "harg_pass:5" "Harg Pass 5" HargPass 5
        [FalseWallEast5 FalseWallSouth5 HargPass4 TheMinorErg5];
    HoleInTheRock9 "hole_in_the_rock:9" "Hole in the Rock" HoleInTheRock 9
        [Basin9 ImperialBasin9 RimWallWest9 ShieldWall9 SihayaRidge9];
    ImperialBasin9 "imperial_basin:9" "Imperial Basin 9" ImperialBasin 9
        [FalseWallEast9 HoleInTheRock9 ImperialBasin10 PolarSink RimWallWest9 ShieldWall9];
    ImperialBasin10 "imperial_basin:10" "Imperial Basin 10" ImperialBasin 10
        [Arrakeen10 Arsunt11 ImperialBasin9 ImperialBasin11 OldGap10 PolarSink RimWallWest9];
    ImperialBasin11 "imperial_basin:11" "Imperial Basin 11" ImperialBasin 11
        [Arsunt11 Carthag11 ImperialBasin10 Tsimpo11];
    Meridian1 "meridian:1" "Meridian 1" Meridian 1
        [CielagoDepression1 CielagoWest1 HabbanyaRidgeFlat18 Meridian2];
    Meridian2 "meridian:2" "Meridian 2" Meridian 2
        [CielagoDepression2 CielagoSouth2 Meridian1];
    OldGap9 "old_gap:9" "Old Gap 9" OldGap 9
        [Basin9 OldGap10 RimWallWest9];
    OldGap10 "old_gap:10" "Old Gap 10" OldGap 10
        [Arrakeen10 ImperialBasin10 OldGap9 OldGap11];
    OldGap11 "old_gap:11" "Old Gap 11" OldGap 11
        [BrokenLand11 OldGap10 Tsimpo11];
    PastyMesa5 "pasty_mesa:5" "Pasty Mesa 5" PastyMesa 5
        [FalseWallSouth5 PastyMesa6 SouthMesa5 TheMinorErg5 TueksSietch5];
    PastyMesa6 "pasty_mesa:6" "Pasty Mesa 6" PastyMesa 6
        [PastyMesa5 PastyMesa7 SouthMesa6 TheMinorErg6];
    PastyMesa7 "pasty_mesa:7" "Pasty Mesa 7" PastyMesa 7
        [PastyMesa6 PastyMesa8 RedChasm7 TheMinorErg7];
    PastyMesa8 "pasty_mesa:8" "Pasty Mesa 8" PastyMesa 8
        [GaraKulon8 PastyMesa7 ShieldWall8 TheMinorErg8];
    PlasticBasin12 "plastic_basin:12" "Plastic Basin 12" PlasticBasin 12
        [BrokenLand12 PlasticBasin13 Tsimpo12];
    PlasticBasin13 "plastic_basin:13" "Plastic Basin 13" PlasticBasin 13
        [HaggaBasin13 PlasticBasin12 PlasticBasin14 RockOutcroppings13 Tsimpo13];
    PlasticBasin14 "plastic_basin:14" "Plastic Basin 14" PlasticBasin 14
        [BightOfTheCliff14 FuneralPlain15 HaggaBasin13 PlasticBasin13 RockOutcroppings14 SietchTabr14 TheGreatFlat15 WindPass14];
    PolarSink "polar_sink" "Polar Sink" PolarSink 0
        [Arsunt11 Arsunt12 CielagoNorth1 CielagoNorth2 CielagoNorth3 FalseWallEast5 FalseWallEast6 FalseWallEast7 FalseWallEast8 FalseWallEast9 HaggaBasin13 HargPass4 ImperialBasin9 ImperialBasin10 WindPass14 WindPass15 WindPass16 WindPassNorth17 WindPassNorth18];
    RedChasm7 "red_chasm:7" "Red Chasm" RedChasm 7
        [PastyMesa7 SouthMesa6];
    RimWallWest9 "rim_wall_west:9" "Rim Wall West" RimWallWest 9
        [Arrakeen10 Basin9 HoleInTheRock9 ImperialBasin9 ImperialBasin10 OldGap9];
    RockOutcroppings13 "rock_outcroppings:13" "Rock Outcroppings 13" RockOutcroppings 13
        [BrokenLand12 PlasticBasin13 RockOutcroppings14];
    RockOutcroppings14 "rock_outcroppings:14" "Rock Outcroppings 14" RockOutcroppings 14
        [BightOfTheCliff14 PlasticBasin14 RockOutcroppings13 SietchTabr14];
    ShieldWall8 "shield_wall:8" "Shield Wall 8" ShieldWall 8
        [FalseWallEast8 GaraKulon8 PastyMesa8 ShieldWall9 TheMinorErg8];
    ShieldWall9 "shield_wall:9" "Shield Wall 9" ShieldWall 9
        [FalseWallEast9 HoleInTheRock9 ImperialBasin9 ShieldWall8 SihayaRidge9];
    SietchTabr14 "sietch_tabr:14" "Sietch Tabr" SietchTabr 14
        [BightOfTheCliff14 PlasticBasin14 RockOutcroppings14];
    SihayaRidge9 "sihaya_ridge:9" "Sihaya Ridge" SihayaRidge 9
        [Basin9 GaraKulon8 HoleInTheRock9 ShieldWall9];
    SouthMesa4 "south_mesa:4" "South Mesa 4" SouthMesa 4
        [CielagoEast4 FalseWallSouth4 SouthMesa5];
    SouthMesa5 "south_mesa:5" "South Mesa 5" SouthMesa 5
        [FalseWallSouth5 PastyMesa5 SouthMesa4 SouthMesa6 TueksSietch5];
    SouthMesa6 "south_mesa:6" "South Mesa 6" SouthMesa 6
        [PastyMesa6 RedChasm7 SouthMesa5];
    TheGreatFlat15 "the_great_flat:15" "The Great Flat" TheGreatFlat 15
        [FuneralPlain15 PlasticBasin14 TheGreaterFlat16 WindPass15];
    TheGreaterFlat16 "the_greater_flat:16" "The Greater Flat" TheGreaterFlat 16
        [FalseWallWest16 HabbanyaErg16 TheGreatFlat15 WindPass16];
    TheMinorErg5 "the_minor_erg:5" "The Minor Erg 5" TheMinorErg 5
        [FalseWallEast5 FalseWallSouth5 HargPass5 PastyMesa5 TheMinorErg6];
    TheMinorErg6 "the_minor_erg:6" "The Minor Erg 6" TheMinorErg 6
        [FalseWallEast6 PastyMesa6 TheMinorErg5 TheMinorErg7];
    TheMinorErg7 "the_minor_erg:7" "The Minor Erg 7" TheMinorErg 7
        [FalseWallEast7 PastyMesa7 TheMinorErg6 TheMinorErg8];
    TheMinorErg8 "the_minor_erg:8" "The Minor Erg 8" TheMinorErg 8
        [FalseWallEast8 PastyMesa8 ShieldWall8 TheMinorErg7];
    Tsimpo11 "tsimpo:11" "Tsimpo 11" Tsimpo 11
        [BrokenLand11 Carthag11 ImperialBasin11 OldGap11 Tsimpo12];
    Tsimpo12 "tsimpo:12" "Tsimpo 12" Tsimpo 12
        [BrokenLand12 Carthag11 HaggaBasin12 PlasticBasin12 Tsimpo11 Tsimpo13];
    Tsimpo13 "tsimpo:13" "Tsimpo 13" Tsimpo 13
        [HaggaBasin13 PlasticBasin13 Tsimpo12];
    TueksSietch5 "tueks_sietch:5" "Tuek's Sietch" TueksSietch 5
        [FalseWallSouth5 PastyMesa5 SouthMesa5];
    WindPass14 "wind_pass:14" "Wind Pass 14" WindPass 14
        [HaggaBasin13 PlasticBasin14 PolarSink WindPass15];
    WindPass15 "wind_pass:15" "Wind Pass 15" WindPass 15
        [PolarSink TheGreatFlat15 WindPass14 WindPass16];
    WindPass16 "wind_pass:16" "Wind Pass 16" WindPass 16
        [FalseWallWest16 PolarSink TheGreaterFlat16 WindPass15 WindPass17 WindPassNorth17];
    WindPass17 "wind_pass:17" "Wind Pass 17" WindPass 17
        [CielagoWest18 FalseWallWest17 WindPass16 WindPassNorth17];
    WindPassNorth17 "wind_pass_north:17" "Wind Pass North 17" WindPassNorth 17
        [PolarSink WindPass16 WindPass17 WindPassNorth18];
    WindPassNorth18 "wind_pass_north:18" "Wind Pass North 18" WindPassNorth 18
        [CielagoNorth1 CielagoWest18 PolarSink WindPassNorth17];
    HiddenMobileStronghold "hidden_mobile_stronghold" "Hidden Mobile Stronghold" HiddenMobileStronghold 0
        [];
    JacurutuSietch "jacurutu_sietch" "Jacurutu Sietch" JacurutuSietch 0
        [];
    Cistern "cistern" "Cistern" Cistern 0
        [];
    EcologicalTestingStation "ecological_testing_station" "Ecological Testing Station" EcologicalTestingStation 0
        [];
    Shrine "shrine" "Shrine" Shrine 0
        [];
    OrgizProcessingStation "orgiz_processing_station" "Orgiz Processing Station" OrgizProcessingStation 0
        [];
}
