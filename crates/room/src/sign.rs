//! What tells phones the way in.

use protocol::{Hosting, Obstacle};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::bookings::Booking;

/// The parts of the shared screen's view that the network decides. `addresses` may be an obstacle.
pub(crate) fn paint(booking: &Booking, addresses: Result<Vec<String>, Obstacle>) -> Hosting {
    let (addresses, obstacle) = match addresses {
        Ok(none) if none.is_empty() => (none, Some(Obstacle::NoNetwork)),
        Ok(addresses) => (addresses, None),
        Err(obstacle) => (Vec::new(), Some(obstacle)),
    };
    let code = booking.code.clone();
    let address = addresses.iter().find(|&one| *one == booking.address).or(addresses.first());
    let qr = address.and_then(|address| QrCode::new(format!("http://{address}/{code}")).ok());
    let qr = qr.map(|qr| qr.render::<svg::Color>().build()).unwrap_or_default();
    let address = address.cloned().unwrap_or_default();
    Hosting { code, address, addresses, qr, obstacle, ..Hosting::default() }
}
