//! What the screen asks and is told about kitchens.

use serde::{Deserialize, Serialize};

use super::{KitchenId, Label, PictureId, Plan};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KitchenRequest {
    /// Puts this one into the lobby's scenes, and lists the family's own there from now on.
    Open(KitchenId),
    /// Stores a plan, under a new id or in place of the one that has it, and opens it.
    Keep(KitchenId, Box<Plan>),
    /// Moves it to the bin.
    Delete(KitchenId),
    Undelete(KitchenId),
    /// Removes one that is in the bin, for good.
    Erase(KitchenId),
    /// Stores a PNG or JPEG, given as a `data:` address. Delivers it.
    AddPicture(String),
    Pictures(Vec<PictureId>),
    /// `site` is the address that its link begins with.
    Pack {
        id: KitchenId,
        site: String,
    },
    /// Reads a file, given in base64. Nothing is stored until it is taken in.
    OfferFile(String),
    /// The same for a link, or for any text that holds one.
    OfferLink(String),
    /// Stores what was offered as a new kitchen, and opens it.
    TakeIn(KitchenId),
}

/// What one request has asked for. No later scene repeats it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    /// Each as a `data:` address.
    pub pictures: Vec<(PictureId, String)>,
    pub parcel: Option<Parcel>,
    pub offered: Option<Plan>,
}

/// A kitchen, ready to leave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    pub file: String,
    /// There is none with photographs, or very many paintings.
    pub link: Option<String>,
    /// The link's rows, with `#` for a dark square. It is empty if the link is too long for one.
    pub qr: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Listing {
    pub id: KitchenId,
    pub sign: Label,
    pub meals: Vec<Label>,
    pub is_playable: bool,
    pub is_deleted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub id: KitchenId,
    pub plan: Plan,
}
