//! Cutting a text into the words that a search compares.

use std::collections::HashMap;

use rust_stemmers::{Algorithm, Stemmer};

/// The words that every question and every rule has.
const EMPTY_WORDS: &str = "a about actually am an and any anyone anything are as at be been being by can cant could did \
    do does doesnt doing dont exactly explain for from get gets getting got had happen happened happens has have having \
    he her here him his how i if im in into is isnt it its just many may me mean means much must my need of on onto or \
    our please really rule rules she should so some someone something still than that the their them then there \
    these they this those to us was we were what whats when where whether which while who whom whose why will with work \
    works would you your";

/// The words of a text in lower case, without their apostrophes.
pub(super) fn split(text: &str) -> Vec<String> {
    let plain = text.to_lowercase().replace("'s ", " ").replace("’s ", " ").replace(['\'', '’'], "");
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Gives each stem a number, and remembers the words that it has met.
pub(super) struct StemVocabulary {
    stemmer: Stemmer,
    /// The number of each word's stem. An empty word has none.
    words: HashMap<String, Option<usize>>,
    stems: HashMap<String, usize>,
}

impl StemVocabulary {
    pub(super) fn new() -> StemVocabulary {
        let words = EMPTY_WORDS.split(' ').map(|word| (word.to_owned(), None)).collect();
        StemVocabulary { stemmer: Stemmer::create(Algorithm::English), words, stems: HashMap::new() }
    }

    /// The stems of a text, in order. Any new ones are learned.
    pub(super) fn learn(&mut self, text: &str) -> Vec<usize> {
        let mut stems = Vec::new();
        for word in split(text) {
            let stem = *self.words.entry(word).or_insert_with_key(|word| {
                let next = self.stems.len();
                Some(*self.stems.entry(self.stemmer.stem(word).into_owned()).or_insert(next))
            });
            stems.extend(stem);
        }
        stems
    }

    /// How many stems it knows.
    pub(super) fn len(&self) -> usize {
        self.stems.len()
    }

    pub(super) fn is_empty_word(&self, word: &str) -> bool {
        self.words.get(word) == Some(&None)
    }

    /// A word's stem, if it is a known one.
    pub(super) fn stem(&self, word: &str) -> Option<usize> {
        self.stems.get(self.stemmer.stem(word).as_ref()).copied()
    }

    pub(super) fn are_alike(&self, one: &str, other: &str) -> bool {
        one == other || self.stemmer.stem(one) == self.stemmer.stem(other)
    }

    /// The word of its own, or of `others`, that `typed` could be a slip for. A long word may have two slips.
    pub(super) fn nearest<'a>(&'a self, typed: &str, others: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        let most_slips = match typed.chars().count() {
            0..4 => return None,
            4..8 => 1,
            _ => 2,
        };
        let is_like =
            |word: &&str| word.chars().next() == typed.chars().next() && word.len().abs_diff(typed.len()) <= 2;
        let candidates = self.words.keys().map(String::as_str).chain(others).filter(is_like);
        let measured = candidates.map(|word| (strsim::damerau_levenshtein(word, typed), word));
        // A letter is more often dropped than added, so the longer of two words is the likelier.
        let nearest = measured.min_by_key(|(slips, word)| (*slips, usize::MAX - word.len(), *word));
        nearest.filter(|(slips, _)| *slips <= most_slips).map(|(_, word)| word)
    }
}
