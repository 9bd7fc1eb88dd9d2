//! Improves the bots' weights by self-play, and rewrites their table in `core/src/bots/weights.rs`.
//!
//! ```sh
//! cargo run --release --example tune -- SEATS ROUNDS [FIRST_ROUND]
//! ```
//!
//! In each game every seat has each weight nudged up or down at random, and the same deal is then played with every
//! nudge reversed. After a round of such pairs, each weight moves toward the side that scored more. This is known as
//! simultaneous perturbation. The result depends only on the arguments and the table.

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs, thread};

use sandtable_core::{Bot, Dice, Faction, Game, Level, Mode, Module, Named, Setup, Weights};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bots/weights.rs");

const PAIRS_IN_A_ROUND: u64 = 500;

/// These weights are set by hand. The first fixes the unit, and the second buys speed. Self-play drives the third to a
/// caution that does badly against other players. The rest say what a bot is playing for.
const SET_BY_HAND: [&str; 8] =
    ["spice", "negligible", "card_risk", "victory", "defeat", "early_victory", "early_defeat", "early_independence"];

/// The factor by which a weight is nudged.
const NUDGE: f32 = 1.3;

/// The share by which a weight moves in a round, for each standard error of evidence.
const STEP: f32 = 0.025;

/// No seed of `sandtable sim` is likely to give the deals from here on, so its games are a fair test of the result.
const FIRST_DEAL: u64 = 1 << 40;

/// The score of a seat that wins alone, and of one that shares the win.
const WINS: [i32; 2] = [32, 28];

/// At a larger table, the score of a seat that loses in the first turn, the second, the third, and any later one. By
/// wins alone, every seat would learn to leave it to the others to stop a rival, and then none would.
const LOSSES: [i32; 4] = [0, 6, 21, 22];

/// What some pairs of games say about the weights.
#[derive(Default)]
struct Evidence {
    /// For each weight, how much more the seats scored with it raised than with it lowered.
    leads: BTreeMap<&'static str, i32>,
    /// The sum of the squares of the differences between a seat's two scores.
    squares: i32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> = env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let (seats, rounds) = match numbers[..] {
        [seats @ 2..=6, rounds] => (seats as usize, 0..rounds),
        [seats @ 2..=6, rounds, first] => (seats as usize, first..first + rounds),
        _ => return Err("give the number of seats, from 2 to 6, and the number of rounds".into()),
    };
    let column = usize::from(seats > 2);
    let table = fs::read_to_string(TABLE)?;
    let rows: BTreeMap<_, _> = table.lines().filter_map(read_row).collect();
    let mut weights = Weights::for_seats(seats).changed(|name, _| rows[name][column]);
    let mut trail = Vec::new();
    for round in rounds {
        let evidence = play_round(&weights, seats, round);
        let standard_error = (evidence.squares.max(1) as f32).sqrt();
        weights = weights.changed(|name, value| {
            let step = STEP * evidence.leads.get(name).copied().unwrap_or(0) as f32 / standard_error;
            if step < 0.0 { value / (1.0 - step) } else { value * (1.0 + step) }
        });
        trail.push(weights);
        eprint!("\rRound {round} is over.");
    }
    eprintln!();
    let weights = average(&trail[trail.len() / 3..]).unwrap_or(weights);
    fs::write(TABLE, rewritten(&fs::read_to_string(TABLE)?, &weights, column))?;
    Ok(())
}

/// The weights wander about the best ones, so their average over many rounds is better than the last.
fn average(trail: &[Weights]) -> Option<Weights> {
    let mut sums = BTreeMap::<&str, f32>::new();
    for (name, value) in trail.iter().flat_map(Weights::named) {
        *sums.entry(name).or_default() += value;
    }
    Some(trail.first()?.changed(|name, _| sums[name] / trail.len() as f32))
}

fn play_round(weights: &Weights, seats: usize, round: u64) -> Evidence {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let first = FIRST_DEAL + round * PAIRS_IN_A_ROUND;
    let share = |thread: usize| {
        let mut evidence = Evidence::default();
        for deal in (first..first + PAIRS_IN_A_ROUND).skip(thread).step_by(threads) {
            play_pair(weights, seats, deal, &mut evidence);
        }
        evidence
    };
    let mut all = Evidence::default();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|thread| scope.spawn(move || share(thread))).collect();
        for evidence in workers.into_iter().map(|worker| worker.join().expect("bots finish every printed game")) {
            all.squares += evidence.squares;
            for (name, lead) in evidence.leads {
                *all.leads.entry(name).or_default() += lead;
            }
        }
    });
    all
}

fn play_pair(weights: &Weights, seats: usize, deal: u64, evidence: &mut Evidence) {
    let (dice, mut factions) = (&mut Dice::new(deal), Faction::ALL.to_vec());
    dice.shuffle(&mut factions);
    factions.truncate(seats);
    let setup = Setup::new_game_of(factions.clone())
        .with_mode(Mode::Advanced)
        .with_modules([Module::Homeworlds, Module::TechTokens])
        .with_seed(deal);
    let start = Game::start(&setup).expect("any printed factions can play together");

    let tuned = || weights.named().into_iter().map(|(name, _)| name).filter(|name| !SET_BY_HAND.contains(name));
    let mut nudges = || tuned().map(|name| (name, dice.below(2) == 0)).collect();
    let is_raised: Vec<BTreeMap<_, _>> = factions.iter().map(|_| nudges()).collect();
    let endings = [false, true].map(|is_reversed| {
        let mut bot = Bot::new(Level::Medium, deal);
        for (faction, is_raised) in factions.iter().zip(&is_raised) {
            let nudged = |name, value| match is_raised.get(name) {
                Some(&is_raised) if is_raised != is_reversed => value * NUDGE,
                Some(_) => value / NUDGE,
                None => value,
            };
            bot = bot.with_weights(*faction, weights.changed(nudged));
        }
        let mut game = start.clone();
        bot.play_out(&mut game).unwrap_or_else(|stall| panic!("deal {deal}: {stall}"));
        game
    });

    for (faction, is_raised) in factions.iter().zip(is_raised) {
        let difference = score(&endings[0], *faction) - score(&endings[1], *faction);
        evidence.squares += difference * difference;
        for (name, is_raised) in is_raised {
            *evidence.leads.entry(name).or_default() += if is_raised { difference } else { -difference };
        }
    }
}

fn score(game: &Game, seat: Faction) -> i32 {
    let winners = game.victory().map(|victory| victory.winners).unwrap_or_default();
    match game.seats().len() {
        _ if winners.contains(seat) => WINS[usize::from(winners.len() > 1)],
        2 => 0,
        _ => LOSSES[usize::from(game.turn() - 1).min(LOSSES.len() - 1)],
    }
}

/// The name and the two values in a line of the table, such as `force: 1.3, 1.25;`.
fn read_row(line: &str) -> Option<(&str, [f32; 2])> {
    let (name, values) = line.trim().strip_suffix(';')?.split_once(": ")?;
    let (of_two, of_more) = values.split_once(", ")?;
    Some((name, [of_two.parse().ok()?, of_more.parse().ok()?]))
}

/// The source of the table, with one of its columns replaced.
fn rewritten(source: &str, weights: &Weights, column: usize) -> String {
    let tuned: BTreeMap<_, _> = weights.named().into_iter().collect();
    let rewrite = |line: &str| match read_row(line) {
        Some((name, mut values)) => {
            values[column] = format!("{:.2e}", tuned[name]).parse().expect("a number was just written");
            format!("    {name}: {:?}, {:?};\n", values[0], values[1])
        }
        None => format!("{line}\n"),
    };
    source.lines().map(rewrite).collect()
}
