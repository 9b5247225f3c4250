//! A painting or a photograph. Nothing here decodes one.

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use img_parts::jpeg::{Jpeg, markers};
use img_parts::png::Png;
use protocol::Flaw;
use protocol::kitchen::limits::{MAX_PICTURE_BYTES, MAX_PICTURE_SIDE};
use protocol::kitchen::{PictureId, Slip};
use serde::de::Error;
use serde::{Deserialize, Serialize};

use crate::{Mark, Object, Stored};

const PNG: &str = "data:image/png;base64,";
const JPEG: &str = "data:image/jpeg;base64,";
/// All that it takes to show one still picture.
const PNG_CHUNKS: [&[u8; 4]; 5] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPicture {
    /// A `data:` address.
    data: String,
}

impl StoredPicture {
    /// Keeps the pixels of a PNG or JPEG, and none of its notes.
    ///
    /// # Errors
    /// [`Slip::NoPicture`] and [`Slip::LargePicture`].
    pub fn new(address: &str) -> Result<StoredPicture, Slip> {
        let encoded = address.split_once(',').map_or(address, |(_, encoded)| encoded).trim();
        if encoded.len() > MAX_PICTURE_BYTES.div_ceil(3) * 4 {
            return Err(Slip::LargePicture);
        }
        let bytes = BASE64_STANDARD.decode(encoded).map_err(|_| Slip::NoPicture)?;
        let (kind, plain) = plain(bytes).ok_or(Slip::NoPicture)?;
        let size = imagesize::blob_size(&plain).map_err(|_| Slip::NoPicture)?;
        if size.width.max(size.height) > MAX_PICTURE_SIDE {
            return Err(Slip::LargePicture);
        }
        Ok(StoredPicture { data: format!("{kind}{}", BASE64_STANDARD.encode(plain)) })
    }

    pub fn id(&self) -> PictureId {
        PictureId(Mark::of_text(&self.data).number())
    }

    /// Paintings are PNGs.
    pub fn is_a_photograph(&self) -> bool {
        self.data.starts_with(JPEG)
    }

    pub fn address(&self) -> &str {
        &self.data
    }
}

fn plain(bytes: Vec<u8>) -> Option<(&'static str, Vec<u8>)> {
    match imagesize::image_type(&bytes).ok()? {
        ImageType::Png => {
            let mut png = Png::from_bytes(bytes.into()).ok()?;
            png.chunks_mut().retain(|chunk| PNG_CHUNKS.contains(&&chunk.kind()));
            Some((PNG, png.encoder().bytes().into()))
        }
        ImageType::Jpeg => {
            let mut jpeg = Jpeg::from_bytes(bytes.into()).ok()?;
            let is_a_note =
                |marker| matches!(marker, markers::APP1..=markers::APP15 | markers::COM);
            jpeg.segments_mut().retain(|segment| !is_a_note(segment.marker()));
            Some((JPEG, jpeg.encoder().bytes().into()))
        }
        _ => None,
    }
}

impl Stored for StoredPicture {
    fn from_older(_: u64, _: Object) -> serde_json::Result<StoredPicture> {
        Err(Error::custom("no such version had pictures"))
    }

    fn validate(&self) -> Result<(), Flaw> {
        Flaw::Picture.unless(StoredPicture::new(&self.data).as_ref() == Ok(self))
    }
}
