//! A kitchen on its way between devices, as a file or in a link.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use file_content::TextData;
use protocol::kitchen::limits::MAX_FILE_BYTES;
use protocol::kitchen::{Mistake, Parcel, PictureId, Plan, Slip, file};
use qrcode::{Color, EcLevel, QrCode};

use crate::StoredPicture;

const LINK_MARK: &str = "#kitchen=";
/// Messengers cut a longer one short.
const LONGEST_LINK: usize = 32_000;
const BEST_COMPRESSION: u8 = 9;

/// A plan with its pictures.
pub struct Contents {
    pub plan: Plan,
    pub pictures: BTreeMap<PictureId, StoredPicture>,
}

impl Contents {
    pub fn addresses(&self) -> Vec<(PictureId, String)> {
        self.pictures.iter().map(|(&id, it)| (id, it.address().to_owned())).collect()
    }

    pub fn pack(&self, site: &str) -> Parcel {
        let file = file::write(&self.plan, &self.addresses());
        let link = (!self.pictures.values().any(StoredPicture::is_a_photograph)).then(|| {
            let packed = miniz_oxide::deflate::compress_to_vec(file.as_bytes(), BEST_COMPRESSION);
            format!("{site}{LINK_MARK}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
        });
        let link = link.filter(|it| it.len() <= LONGEST_LINK);
        Parcel { file, qr: link.as_deref().map(qr_rows).unwrap_or_default(), link }
    }
}

/// # Errors
/// The first [`Mistake`] in the file.
pub fn from_file(bytes: &[u8]) -> Result<Contents, Mistake> {
    Slip::LargeFile.unless(bytes.len() <= MAX_FILE_BYTES)?;
    let TextData { data: text, .. } = bytes.try_into().map_err(|_| Slip::NotText.at(""))?;
    let mut pictures = BTreeMap::new();
    let plan = file::read(&text, &mut |address| {
        let picture = StoredPicture::new(address)?;
        let id = picture.id();
        pictures.insert(id, picture);
        Ok(id)
    })?;
    pictures.retain(|id, _| plan.pictures().any(|used| used == *id));
    Ok(Contents { plan, pictures })
}

/// `text` may have words round the link, as a message does.
///
/// # Errors
/// [`Slip::BrokenLink`], or those of [`from_file`].
pub fn from_link(text: &str) -> Result<Contents, Mistake> {
    let is_packed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let unpacked = text.split_once(LINK_MARK).and_then(|(_, rest)| {
        let packed = BASE64_URL_SAFE_NO_PAD.decode(rest.split(|it| !is_packed(it)).next()?).ok()?;
        miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, MAX_FILE_BYTES).ok()
    });
    from_file(&unpacked.ok_or(Slip::BrokenLink.at(""))?)
}

/// A screen has no smudges to correct for, and fewer squares scan from further away.
pub fn qr_rows(link: &str) -> Vec<String> {
    let Ok(qr) = QrCode::with_error_correction_level(link, EcLevel::L) else { return Vec::new() };
    let row = |row: &[Color]| row.iter().map(|colour| colour.select('#', ' ')).collect();
    qr.to_colors().chunks(qr.width()).map(row).collect()
}
