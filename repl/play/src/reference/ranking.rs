//! Ranking articles by how well they answer a question.
//!
//! This is BM25F: a word counts for more the rarer it is, and the more prominent the part of the article that has it.
//! Three things are added to it. An article gains for answering all of the question, for having the question's words
//! side by side, and for having a title that says little else. It loses for being about a faction or a world that the
//! question does not name.

use sandtable_core::{Chapter, Faction, Named, World};

use super::synonyms::SYNONYMS;
use super::words::{StemVocabulary, split};
use super::{Article, ArticleKind};

/// Words past this many are ignored.
const LONGEST_QUESTION: usize = 40;

/// What a word counts for in the title, the id and keywords, the text, and the example and details.
const FIELD_WEIGHTS: [f32; 4] = [3.0, 2.0, 1.2, 0.4];

/// How soon more of the same word stops counting, and how much a long field is discounted. BM25 calls these k1 and b.
const SATURATION: f32 = 1.6;
const LENGTH_DISCOUNT: f32 = 0.5;

/// What a synonym, or the correction of a slip, counts for beside the word that was typed.
const SYNONYM_WEIGHT: f32 = 0.85;

/// What each pair of neighbouring words adds, and what a title made wholly of the question's words does.
const PHRASE_BONUS: f32 = 0.12;
const TITLE_BONUS: f32 = 0.5;

/// What is left of the score of an article whose title names only factions or worlds that the question does not.
const OFF_SUBJECT: f32 = 0.8;

/// The stems of each field of one article.
type ArticleStems = [Vec<usize>; 4];

/// One thing that a question mentions, as each run of stems that could say it, with its weight.
type Mention = Vec<(Vec<usize>, f32)>;

/// Where a question fits a general rule and an exception alike, the general rule is the likelier answer. A
/// group's own rule comes before either.
fn generality(article: &Article) -> f32 {
    match (article.kind, article.chapter) {
        (_, Some(Chapter::Homebrew)) => 1.5,
        (_, Some(Chapter::Base)) => 1.0,
        (_, Some(Chapter::Cards | Chapter::Factions)) => 0.9,
        (_, Some(Chapter::LeaderSkills | Chapter::StrongholdCards | Chapter::NexusCards | Chapter::Discoveries))
        | (ArticleKind::Ruling, _) => 0.75,
        _ => 0.85,
    }
}

pub(super) struct SearchIndex {
    /// How likely each article is to be wanted, before any question.
    priors: Vec<f32>,
    vocabulary: StemVocabulary,
    articles: Vec<ArticleStems>,
    /// BM25's inverse document frequency of each stem.
    rarity: Vec<f32>,
    mean_lengths: [f32; 4],
    /// The stems of the names of factions and worlds.
    owners: Vec<usize>,
}

impl SearchIndex {
    pub(super) fn of(articles: &[Article]) -> SearchIndex {
        let mut vocabulary = StemVocabulary::new();
        let mut stemmed = Vec::new();
        for Article { id, title, keywords, text, example, details, .. } in articles {
            let small_print = format!("{} {}", example.unwrap_or_default(), details.join(" "));
            stemmed.push([title, &format!("{id} {keywords}"), text, &small_print].map(|field| vocabulary.learn(field)));
        }
        let names = Faction::known().iter().map(|it| it.name()).chain(World::known().iter().map(|it| it.name()));
        let owners = names.flat_map(|name| vocabulary.learn(name)).collect();
        let mut frequency = vec![0.0_f32; vocabulary.len()];
        for fields in &stemmed {
            let mut stems = fields.concat();
            stems.sort_unstable();
            stems.dedup();
            for stem in stems {
                frequency[stem] += 1.0;
            }
        }
        let count = articles.len() as f32;
        let rarity = frequency.iter().map(|having| (1.0 + (count - having + 0.5) / (having + 0.5)).ln()).collect();
        let mean_length = |field: usize| stemmed.iter().map(|fields| fields[field].len() as f32).sum::<f32>() / count;
        let priors = articles.iter().map(generality).collect();
        SearchIndex {
            mean_lengths: std::array::from_fn(mean_length),
            owners,
            priors,
            vocabulary,
            articles: stemmed,
            rarity,
        }
    }

    /// The index and the score of each article that has any of the question's words, the best first.
    pub(super) fn rank(&self, question: &str) -> Vec<(usize, f32)> {
        let mentions = self.mentions(question);
        let scores = self.articles.iter().zip(&self.priors).map(|(stems, prior)| self.score(stems, &mentions) * prior);
        let mut ranked: Vec<_> = scores.enumerate().filter(|(_, score)| *score > 0.0).collect();
        ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        ranked
    }

    fn mentions(&self, question: &str) -> Vec<Mention> {
        let words: Vec<String> = split(question).iter().take(LONGEST_QUESTION).map(|it| self.corrected(it)).collect();
        let mut mentions = Vec::new();
        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let (length, synonyms) = self.synonyms_at(rest);
            let mut mention = Mention::new();
            let typed = rest[..length].join(" ");
            for (phrase, weight) in synonyms.iter().map(|it| (*it, SYNONYM_WEIGHT)).chain([(typed.as_str(), 1.0)]) {
                let words = phrase.split(' ').filter(|word| !self.vocabulary.is_empty_word(word));
                let stems: Option<Vec<usize>> = words.map(|word| self.vocabulary.stem(word)).collect();
                mention.extend(stems.filter(|stems| !stems.is_empty()).map(|stems| (stems, weight)));
            }
            if !mention.is_empty() && !mentions.contains(&mention) {
                mentions.push(mention);
            }
            rest = &rest[length..];
        }
        mentions
    }

    /// The word that was meant, if no article and no synonym has the one that was typed.
    fn corrected(&self, word: &str) -> String {
        let slang = || SYNONYMS.iter().flat_map(|(typed, _)| typed.split(", ")).flat_map(|phrase| phrase.split(' '));
        let is_known = self.vocabulary.is_empty_word(word)
            || self.vocabulary.stem(word).is_some()
            || slang().any(|known| self.vocabulary.are_alike(known, word));
        if is_known { word } else { self.vocabulary.nearest(word, slang()).unwrap_or(word) }.to_owned()
    }

    /// How many of the first words make one phrase, and the rules' words for it.
    fn synonyms_at(&self, words: &[String]) -> (usize, Vec<&'static str>) {
        let mut longest = (1, Vec::new());
        for (typed, meant) in SYNONYMS {
            for phrase in typed.split(", ") {
                let length = phrase.split(' ').count();
                let is_typed = |(part, word): (&str, &String)| self.vocabulary.are_alike(part, word);
                if length < longest.0 || length > words.len() || !phrase.split(' ').zip(words).all(is_typed) {
                    continue;
                }
                if length > longest.0 {
                    longest = (length, Vec::new());
                }
                longest.1.extend(meant.split(", "));
            }
        }
        longest
    }

    fn score(&self, article: &ArticleStems, mentions: &[Mention]) -> f32 {
        let mut sum = 0.0;
        let mut answered = 0.0;
        let mut asked = 0.0;
        for mention in mentions {
            let scores = mention.iter().map(|(stems, weight)| weight * self.score_of_phrase(article, stems));
            let score = scores.fold(0.0, f32::max);
            let importance = mention.iter().map(|(stems, _)| self.rarity[stems[0]]).fold(f32::MAX, f32::min);
            sum += score;
            asked += importance;
            answered += if score > 0.0 { importance } else { 0.0 };
        }
        if sum == 0.0 {
            return 0.0;
        }
        let says = |mention: &Mention, stem: &usize| mention.iter().any(|(stems, _)| stems.contains(stem));
        let is_together = |pair: &&[Mention]| {
            let mut neighbours = article[..3].iter().flat_map(|field| field.windows(2));
            neighbours.any(|stems| says(&pair[0], &stems[0]) && says(&pair[1], &stems[1]))
        };
        let phrases = mentions.windows(2).filter(is_together).count() as f32;
        let title = &article[0];
        let is_asked = |stem: &&usize| mentions.iter().any(|mention| says(mention, stem));
        let title_share = title.iter().filter(is_asked).count() as f32 / title.len().max(1) as f32;
        let mut owners = title.iter().filter(|stem| self.owners.contains(stem)).peekable();
        let subject = if owners.peek().is_none() || owners.any(|stem| is_asked(&stem)) { 1.0 } else { OFF_SUBJECT };
        sum * (answered / asked).sqrt() * (1.0 + PHRASE_BONUS * phrases) * (1.0 + TITLE_BONUS * title_share) * subject
    }

    /// A phrase of several words counts as one, and only if the article has them all.
    fn score_of_phrase(&self, article: &ArticleStems, stems: &[usize]) -> f32 {
        let scores: Vec<f32> = stems.iter().map(|stem| self.score_of_stem(article, *stem)).collect();
        if scores.contains(&0.0) { 0.0 } else { scores.iter().sum::<f32>() / (stems.len() as f32).sqrt() }
    }

    fn score_of_stem(&self, article: &ArticleStems, stem: usize) -> f32 {
        let mut count = 0.0;
        for ((field, weight), mean) in article.iter().zip(FIELD_WEIGHTS).zip(self.mean_lengths) {
            let length = 1.0 - LENGTH_DISCOUNT + LENGTH_DISCOUNT * field.len() as f32 / mean;
            count += weight * field.iter().filter(|it| **it == stem).count() as f32 / length;
        }
        self.rarity[stem] * count / (count + SATURATION)
    }
}
