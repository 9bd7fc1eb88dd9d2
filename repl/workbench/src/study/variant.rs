//! The variants that a study is played with. A study keeps its own copy of each, with the files that it imports.

use std::slice;

use sandtable_core::{Journal, Setup, Variant};
use sandtable_scripting::{Script, ScriptFiles, Settings, compile_variants, printable, sentence};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use ts_rs::TS;

use crate::Answer;
use crate::protocol::TextFile;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct StudyVariant {
    pub(crate) name: String,
    /// Its script, unless it comes with the program.
    pub(crate) text: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<TextFile>>", optional)]
    pub(crate) imports: Vec<TextFile>,
}

/// As a game's own key has it: one variant, or a list.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub(crate) enum VariantStack {
    One(StudyVariant),
    Several(Vec<StudyVariant>),
}

impl StudyVariant {
    pub(crate) fn bundled(name: &str) -> StudyVariant {
        StudyVariant { name: name.into(), text: None, imports: Vec::new() }
    }

    /// A copy of the script at a path, if there is one.
    pub(crate) fn among(files: &[TextFile], path: &str) -> Option<StudyVariant> {
        let text = &files.iter().find(|file| file.path == path)?.text;
        let mut variant = StudyVariant { text: Some(text.clone()), ..StudyVariant::bundled(path) };
        let mut wanted: Vec<&str> = imported_by(text).collect();
        while let Some(name) = wanted.pop() {
            let found = files.iter().find(|file| file.path == variant.beside(name) && file.path != path);
            if let Some(file) = found.filter(|file| !variant.imports.contains(file)) {
                wanted.extend(imported_by(&file.text));
                variant.imports.push(file.clone());
            }
        }
        Some(variant)
    }

    /// The path of the file that it would import by a name.
    fn beside(&self, name: &str) -> String {
        let folder = self.name.rfind('/').map_or("", |slash| &self.name[..=slash]);
        format!("{folder}{}.rhai", name.trim_start_matches("./").trim_end_matches(".rhai"))
    }

    /// The path of the file that a mistake names, if it is one of this variant's.
    pub(crate) fn path_of(&self, named: &str) -> Option<String> {
        let import = || Some(self.beside(named)).filter(|path| self.imports.iter().any(|file| file.path == *path));
        (self.name == named).then(|| named.into()).or_else(import)
    }

    /// Its script and its imports, unless it comes with the program.
    pub(crate) fn files(&self) -> impl Iterator<Item = (String, String)> {
        let imports = self.imports.iter().map(|file| (file.path.clone(), file.text.clone()));
        self.text.iter().map(|text| (self.name.clone(), text.clone())).chain(imports)
    }

    fn script(&self, settings: &Settings) -> Answer<Script> {
        let own = self.text.as_ref().map(|_| ScriptFiles::new(self.files()).script(&self.name));
        let script = own.or_else(|| settings.bundle.find(&self.name));
        script.ok_or_else(|| format!("There is no variant `{:.60}`.", printable(&self.name)))
    }

    /// What a script calls it. A name that ends in `.rhai` is only ever a file's.
    fn name_in_a_script(&self) -> &str {
        if self.text.is_some() { &self.name } else { self.name.trim_end_matches(".rhai") }
    }

    /// A game that is there only to have this variant's rules.
    pub(crate) fn sample_game(&self, settings: &Settings) -> Answer<Journal> {
        let variant = compile(slice::from_ref(self), settings).map_err(unusable)?.ok_or("No variant is named.")?;
        let seats = variant.catalog().factions().iter().take(2);
        Journal::start(&Setup::new_game_of(seats).with_variant(variant)).map_err(sentence)
    }
}

/// The name in each `import "name"`.
fn imported_by(text: &str) -> impl Iterator<Item = &str> {
    text.split("import").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
}

impl VariantStack {
    pub(crate) fn of(mut variants: Vec<StudyVariant>) -> Option<VariantStack> {
        if variants.len() > 1 { Some(VariantStack::Several(variants)) } else { variants.pop().map(VariantStack::One) }
    }

    pub(crate) fn listed(stack: Option<&VariantStack>) -> &[StudyVariant] {
        match stack {
            None => &[],
            Some(VariantStack::One(variant)) => slice::from_ref(variant),
            Some(VariantStack::Several(variants)) => variants,
        }
    }
}

/// The error lists every mistake.
pub(crate) fn compile(variants: &[StudyVariant], settings: &Settings) -> Answer<Option<Variant>> {
    let scripts = variants.iter().map(|variant| variant.script(settings)).collect::<Answer<Vec<_>>>()?;
    compile_variants(&scripts, settings.limits)
}

pub(super) fn unusable(mistakes: String) -> String {
    format!("The variant cannot be used: {mistakes}")
}

/// The value of a game's `variant` key.
pub(super) fn names(variants: &[StudyVariant]) -> Json {
    match variants {
        [only] => json!(only.name_in_a_script()),
        _ => variants.iter().map(StudyVariant::name_in_a_script).collect(),
    }
}
