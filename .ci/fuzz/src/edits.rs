//! Reads a fuzzer's bytes as edits to a tree of JSON. Edits to its text would mostly die in the parser.

use std::collections::{BTreeMap, BTreeSet};

use sandtable_core::{
    Ambassador, Area, Card, Faction, Kind, Leader, Named, Phase, Place, Rule, SpiceCard, Terror, Word, World,
};
use serde_json::{Value as Json, json};

/// With more, hardly any document would be accepted.
const MOST_EDITS: usize = 4;

/// Those at and around the limits of the game and of the integer types.
const NUMBERS: &[u64] =
    &[0, 1, 2, 3, 5, 6, 10, 11, 18, 19, 20, 21, 40, 99, 128, 254, 255, 256, 9999, 65535, u32::MAX as u64, u64::MAX];

/// Real documents, and what they show to be plausible.
pub struct Seeds {
    documents: Vec<Json>,
    parts: &'static [&'static str],
    /// Every different value found under each label.
    values: BTreeMap<String, Vec<Json>>,
    catalogs: Vec<Vec<&'static str>>,
}

/// A value's place in its document. Values with the same label are likely to be of one type.
struct Node {
    pointer: String,
    label: String,
}

impl Seeds {
    /// Edits are aimed at `parts`, which are JSON pointers.
    pub fn new(documents: Vec<Json>, parts: &'static [&'static str]) -> Self {
        let mut texts = BTreeMap::<String, BTreeSet<String>>::new();
        for document in &documents {
            for Node { pointer, label } in nodes(document, "") {
                texts.entry(label).or_default().extend(document.pointer(&pointer).map(Json::to_string));
            }
        }
        let parsed = |texts: BTreeSet<String>| texts.iter().map(|text| text.parse().unwrap()).collect();
        let values = texts.into_iter().map(|(label, texts)| (label, parsed(texts))).collect();
        Self { documents, parts, values, catalogs: catalogs() }
    }

    /// Two bytes choose a document, and each further six make an edit.
    pub fn edited(&self, input: &[u8]) -> Json {
        let (which, edits) = input.split_first_chunk().unwrap_or((&[0; 2], &[]));
        let mut document = one_of(&self.documents, number(*which)).unwrap().clone();
        for &[part, kind, a, b, c, d] in edits.as_chunks().0.iter().take(MOST_EDITS) {
            self.edit(
                &mut document,
                self.parts[usize::from(part) % self.parts.len()],
                kind,
                [[a, b], [c, d]].map(number),
            );
        }
        document
    }

    fn edit(&self, document: &mut Json, part: &str, kind: u8, [place, pick]: [usize; 2]) -> Option<()> {
        let nodes = nodes(document, part);
        let Node { pointer, label } = one_of(&nodes, place)?;
        let alike = self.values.get(label).and_then(|values| one_of(values, pick));
        let (parent, key) = pointer.rsplit_once('/')?;
        match kind % 12 {
            0..=2 => *document.pointer_mut(pointer)? = alike?.clone(),
            3..=6 => self.vary(document.pointer_mut(pointer)?, alike?, pick)?,
            7 => _ = remove(document.pointer_mut(parent)?, key),
            8 => {
                let item = document.pointer(pointer)?.clone();
                let items = document.pointer_mut(parent)?.as_array_mut()?;
                items.extend(std::iter::repeat_n(item, [1, 1, 2, 20][pick % 4]));
            }
            // This and the next keep counts whole, so they get past the invariants.
            9 => {
                let twins: Vec<_> = nodes.iter().filter(|node| node.label == *label).collect();
                let (one, other) = (pointer, &one_of(&twins, pick)?.pointer);
                let (first, second) = (document.pointer(one)?.clone(), document.pointer(other)?.clone());
                *document.pointer_mut(one)? = second;
                *document.pointer_mut(other)? = first;
            }
            10 => {
                let (map, id) = (document.pointer_mut(parent)?.as_object_mut()?, self.other_id(key, pick)?);
                map.shift_remove(key).map(|value| map.insert(id.into(), value));
            }
            _ => *document.pointer_mut(pointer)? = json!([null, -1, 0.5, "", [], {}, true])[pick % 7].take(),
        }
        Some(())
    }

    /// Another number or id or, for a list or a map, one more member taken from `alike`.
    fn vary(&self, value: &mut Json, alike: &Json, pick: usize) -> Option<()> {
        match value {
            Json::Null => *value = alike.clone(),
            Json::Bool(flag) => *flag ^= true,
            Json::Number(_) => *value = json!(one_of(NUMBERS, pick)),
            Json::String(id) => *id = self.other_id(id, pick)?.into(),
            Json::Array(items) => items.insert(pick % (items.len() + 1), one_of(alike.as_array()?, pick / 7)?.clone()),
            Json::Object(map) => {
                let entries: Vec<_> = alike.as_object()?.clone().into_iter().collect();
                map.extend(one_of(&entries, pick / 7).cloned());
            }
        }
        Some(())
    }

    fn other_id(&self, id: &str, pick: usize) -> Option<&'static str> {
        let catalogs: Vec<_> = self.catalogs.iter().filter(|ids| ids.contains(&id)).collect();
        one_of(one_of(&catalogs, pick)?, pick / catalogs.len()).copied()
    }
}

fn catalogs() -> Vec<Vec<&'static str>> {
    macro_rules! ids {
        ($($type:ty),*) => { vec![Rule::all().map(Rule::id).collect(), $(<$type>::ALL.iter().map(|it| it.id()).collect()),*] };
    }
    ids!(Ambassador, Area, Card, Faction, Kind, Leader, Phase, Place, SpiceCard, Terror, Word, World)
}

/// Every value at or under a pointer.
fn nodes(document: &Json, part: &str) -> Vec<Node> {
    fn visit(json: &Json, node: Node, all: &mut Vec<Node>) {
        let child = |key: &str, label| Node { pointer: format!("{}/{key}", node.pointer), label };
        for (key, value) in json.as_object().into_iter().flatten() {
            visit(value, child(key, key.clone()), all);
        }
        for (index, item) in json.as_array().into_iter().flatten().enumerate() {
            visit(item, child(&index.to_string(), format!("{}[]", node.label)), all);
        }
        all.push(node);
    }
    let (mut all, label) = (Vec::new(), part.rsplit('/').next().unwrap_or_default().into());
    document
        .pointer(part)
        .into_iter()
        .for_each(|json| visit(json, Node { pointer: part.into(), label: String::clone(&label) }, &mut all));
    all
}

fn remove(parent: &mut Json, key: &str) -> Option<Json> {
    match parent {
        Json::Array(items) => Some(items.remove(key.parse().ok()?)),
        _ => parent.as_object_mut()?.shift_remove(key),
    }
}

fn number(bytes: [u8; 2]) -> usize {
    u16::from_le_bytes(bytes).into()
}

fn one_of<T>(items: &[T], pick: usize) -> Option<&T> {
    items.get(pick.checked_rem(items.len())?)
}
