//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

#[derive(Clone, Debug, PartialEq)]
pub struct Qr {
    pub link: String,
    /// Row by row, whether each module is dark.
    pub rows: Vec<Vec<bool>>,
}

impl Qr {
    /// Nothing if the link is too long for any code.
    pub(super) fn of(link: String) -> Option<Qr> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
        Some(Qr {
            rows: (0..code.size()).map(row).collect(),
            link,
        })
    }
}
