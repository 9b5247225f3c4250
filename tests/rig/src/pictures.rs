//! Pictures with sound headers. The table decodes none, so their pixels are any bytes.

use base64::prelude::{BASE64_STANDARD, Engine};
use protocol::kitchen::{KitchenRequest, PictureId};

use crate::Rig;

pub fn address(bytes: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes))
}

/// `side` pixels square, with a comment.
pub fn png(side: u32, pixels: &[u8], note: &str) -> String {
    let header = [&side.to_be_bytes()[..], &side.to_be_bytes(), &[8, 6, 0, 0, 0]].concat();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, data) in
        [(b"IHDR", &header[..]), (b"tEXt", note.as_bytes()), (b"IDAT", pixels), (b"IEND", &[])]
    {
        let chunk = [kind, data].concat();
        file.extend(
            [
                &(data.len() as u32).to_be_bytes()[..],
                &chunk,
                &crc32fast::hash(&chunk).to_be_bytes(),
            ]
            .concat(),
        );
    }
    address(&file)
}

/// Eight pixels square, with `note` where a camera puts its position.
pub fn jpeg(note: &str) -> String {
    let segment = |marker: u8, data: &[u8]| {
        [&[0xff, marker][..], &(data.len() as u16 + 2).to_be_bytes(), data].concat()
    };
    let (frame, scan) = ([8, 0, 8, 0, 8, 1, 1, 0x11, 0], [1, 1, 0, 0, 63, 0]);
    let exif = [b"Exif\0\0", note.as_bytes()].concat();
    address(
        &[
            vec![0xff, 0xd8],
            segment(0xe1, &exif),
            segment(0xc0, &frame),
            segment(0xda, &scan),
            vec![7, 0xff, 0xd9],
        ]
        .concat(),
    )
}

impl Rig {
    /// With its address as it is stored.
    pub fn add_picture(&mut self, address: String) -> (PictureId, String) {
        self.send(KitchenRequest::AddPicture(address));
        self.scene.delivery.clone().unwrap().pictures.remove(0)
    }
}
