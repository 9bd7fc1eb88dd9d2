//! The rules of the Advanced Stronghold Cards, a section to a file.

mod stronghold_benefits;
mod stronghold_combinations;
mod stronghold_holding;

super::chapter! {
    StrongholdCards: stronghold_holding, stronghold_benefits, stronghold_combinations
}
