//! The tokens in the server's addresses. Each is signed with one secret, so none need be stored and all outlast a restart.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use hmac::{Hmac, Mac};
use sandtable_workbench::SeatPass;
use sha2::Sha256;

use crate::{Error, storage};

const SECRET_BYTES: usize = 32;

/// 144 bits, which is a whole number of Base64 letters.
const TOKEN_BYTES: usize = 18;

const OWNER: &str = "owner";

/// Who is asking.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Bearer {
    /// The person who started the server.
    Owner,
    Seat(SeatPass),
}

impl Bearer {
    pub(super) fn pass(self) -> Option<SeatPass> {
        if let Bearer::Seat(pass) = self { Some(pass) } else { None }
    }
}

pub(super) struct PassKey(Hmac<Sha256>);

impl PassKey {
    /// The folder is one that only the user can read. Removing the file `secret` from it voids every link.
    pub(super) fn kept_in(folder: &Path) -> Result<PassKey, Error> {
        let path = folder.join("secret");
        if !path.exists() {
            let mut secret = [0; SECRET_BYTES];
            getrandom::fill(&mut secret)?;
            storage::write(&path, secret)?;
        }
        let secret = fs::read(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        if secret.len() != SECRET_BYTES {
            return Err(format!("{} is damaged; remove it, and give the players new links", path.display()).into());
        }
        Ok(PassKey(Hmac::new_from_slice(&secret).map_err(|error| error.to_string())?))
    }

    fn sign(&self, claim: &str) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(&self.0.clone().chain_update(claim).finalize().into_bytes()[..TOKEN_BYTES])
    }

    /// Takes the same time however much of the signature is right.
    fn has_signed(&self, claim: &str, signature: &str) -> bool {
        let Ok(bytes) = BASE64_URL_SAFE_NO_PAD.decode(signature) else { return false };
        bytes.len() == TOKEN_BYTES && self.0.clone().chain_update(claim).verify_truncated_left(&bytes).is_ok()
    }

    pub(super) fn owner_token(&self) -> String {
        self.sign(OWNER)
    }

    pub(super) fn seat_token(&self, SeatPass { table, seat }: &SeatPass) -> String {
        let claim = format!("{table}.{seat}");
        format!("{claim}.{}", self.sign(&claim))
    }

    pub(super) fn bearer_of(&self, token: &str) -> Option<Bearer> {
        let Some((claim, signature)) = token.rsplit_once('.') else {
            return self.has_signed(OWNER, token).then_some(Bearer::Owner);
        };
        let (table, seat) = claim.split_once('.').filter(|_| self.has_signed(claim, signature))?;
        Some(Bearer::Seat(SeatPass { table: table.parse().ok()?, seat: seat.into() }))
    }
}

pub(super) fn random_token() -> Result<String, Error> {
    let mut bytes = [0; TOKEN_BYTES];
    getrandom::fill(&mut bytes)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
}
