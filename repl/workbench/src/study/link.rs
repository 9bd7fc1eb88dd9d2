//! A study in the address of a page: JSON, deflated, in URL-safe Base64.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use sandtable_core::Journal;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use ts_rs::TS;

use super::{Study, StudyStart, StudyVariant};
use crate::Answer;

const FORMAT: u64 = 1;

/// Browsers take longer addresses, but little else does.
const LONGEST_LINK: usize = 500_000;
const MOST_BYTES: usize = 8 << 20;
const BEST_COMPRESSION: u8 = 9;

const DAMAGED: &str = "This link is damaged. Perhaps only a part of it was copied.";

#[derive(Serialize, Deserialize, TS)]
pub(crate) struct LinkedStudy {
    title: String,
    study: Study,
}

#[derive(Serialize, TS)]
pub(crate) struct OpenedLink {
    #[serde(flatten)]
    linked: LinkedStudy,
    /// The variant that would run if the study were opened. The page shows it, and asks first.
    script: Option<String>,
}

impl LinkedStudy {
    pub(crate) fn encoded(&self) -> Answer<String> {
        let json = json!({ "format": FORMAT, "title": self.title, "study": self.study }).to_string();
        let link = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), BEST_COMPRESSION));
        if json.len() > MOST_BYTES || link.len() > LONGEST_LINK {
            return Err("This game is too long for a link. Download it as a save instead.".into());
        }
        Ok(link)
    }
}

impl OpenedLink {
    /// Runs no script.
    pub(crate) fn of(link: &str) -> Answer<OpenedLink> {
        const TOO_LONG: &str = "This link holds more than a link may.";
        if link.len() > LONGEST_LINK {
            return Err(TOO_LONG.into());
        }
        // Mail breaks a long link into lines, and a sentence leaves its full stop on the end.
        let letters: String = link.trim_end_matches(['.', ',', ')', '>', ' ', '\n', '\r']).split_whitespace().collect();
        let packed = BASE64_URL_SAFE_NO_PAD.decode(letters).map_err(|_| DAMAGED)?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES)
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TOO_LONG } else { DAMAGED })?;
        let json: Json = serde_json::from_slice(&bytes).map_err(|_| DAMAGED)?;
        if json["format"].as_u64().ok_or(DAMAGED)? > FORMAT {
            return Err("This link is from a newer sandtable.".into());
        }
        let linked: LinkedStudy =
            serde_json::from_value(json).map_err(|error| format!("This link cannot be read: {error}."))?;
        Ok(OpenedLink { script: script_of(&linked.study.start), linked })
    }
}

fn script_of(start: &StudyStart) -> Option<String> {
    match start {
        StudyStart::Position { .. } => {
            let files: Vec<_> = start.variants().iter().flat_map(StudyVariant::files).collect();
            match files.as_slice() {
                [] => None,
                [(_, text)] => Some(text.clone()),
                _ => Some(files.iter().map(|(path, text)| format!("// {path}\n{text}\n\n")).collect()),
            }
        }
        StudyStart::Save(text) => {
            // The reader of saves is asked, so that no script can hide from here and still be found there.
            let mut script = None;
            let _ = Journal::from_json(text, |source| {
                script = Some(source.to_owned());
                Err(String::new())
            });
            script
        }
    }
}
