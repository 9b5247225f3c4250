//! What a check has found, and its report. The report is in English, for whoever reads the bug. It
//! holds no name, address or path, and so no error's own words.

use protocol::Cue;
use strum::VariantArray;

/// With fewer readings than this, one late event would decide the figure.
const FEWEST_SCANS: usize = 10;
/// A finger that has not moved for this long was resting.
const LONGEST_SCAN: f64 = 50.0;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Findings {
    pub(super) fingers: u32,
    pub(super) claimed_fingers: i32,
    /// The time between each two scans that found a finger moving, in milliseconds.
    scans: Vec<f64>,
    last_scan: f64,
    /// As the player answered. So are `felt`, `spoke` and `is_clear`.
    pub(super) heard: Option<bool>,
    pub(super) has_haptics: bool,
    /// Each that was tried, and whether the system took it.
    pub(super) haptics: Vec<(Cue, bool)>,
    pub(super) felt: Option<bool>,
    pub(super) has_voice: Option<bool>,
    pub(super) spoke: Option<bool>,
    pub(super) stays_awake: Option<bool>,
    pub(super) insets: [String; 4],
    pub(super) is_clear: Option<bool>,
    pub(super) storage: Option<Storage>,
    pub(super) network: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Storage {
    Kept,
    MayBeCleared,
    Failing,
}

impl Findings {
    /// Fingers of one scan share its time.
    pub(super) fn note_scan(&mut self, time: f64) {
        let gap = time - self.last_scan;
        if gap > 0.0 {
            self.last_scan = time;
            if gap < LONGEST_SCAN {
                self.scans.insert(self.scans.partition_point(|&other| other < gap), gap);
            }
        }
    }

    /// The median, to the millisecond.
    pub(super) fn scan_interval(&self) -> Option<u32> {
        let middle = self.scans.get(self.scans.len() / 2);
        middle.filter(|_| self.scans.len() >= FEWEST_SCANS).map(|gap| gap.round() as u32)
    }

    pub(super) fn report(&self, device: &str) -> String {
        const UNTRIED: &str = "not tried";
        let said =
            |answer: Option<bool>, yes, no| answer.map_or(UNTRIED, |it| if it { yes } else { no });
        let count = |is_taken| self.haptics.iter().filter(|it| it.1 == is_taken).count();
        let haptics = match self.has_haptics {
            true => format!(
                "{} of {} played, {} refused; {}",
                count(true),
                Cue::VARIANTS.len(),
                count(false),
                said(self.felt, "each felt", "NOT each felt")
            ),
            false => "none here".to_owned(),
        };
        let speech = match self.has_voice {
            Some(false) => "NO local voice",
            _ => said(self.spoke, "heard", "NOT heard"),
        };
        let storage = self.storage.map_or(UNTRIED, |storage| match storage {
            Storage::Kept => "saves, and is kept",
            Storage::MayBeCleared => "saves, but the browser may clear it",
            Storage::Failing => "does NOT save",
        });
        [
            format!("Short Order {}, {device}", env!("CARGO_PKG_VERSION")),
            format!("Fingers at once: {} seen, {} claimed", self.fingers, self.claimed_fingers),
            format!(
                "Touch scan: {}",
                self.scan_interval().map_or(UNTRIED.into(), |ms| format!("{ms} ms"))
            ),
            format!("Sound: {}", said(self.heard, "heard", "NOT heard")),
            format!("Haptics: {haptics}"),
            format!("Speech: {speech}"),
            format!("Staying awake: {}", said(self.stays_awake, "granted", "NOT granted")),
            format!(
                "Safe areas: {}; {}",
                self.insets.join(" "),
                said(self.is_clear, "clear", "NOT clear")
            ),
            format!("Storage: {storage}"),
            format!("Network for phones: {}", self.network.as_deref().unwrap_or(UNTRIED)),
        ]
        .join("\n")
    }
}

#[test]
fn the_scan_interval_ignores_rests_late_events_and_a_second_finger() {
    let mut findings = Findings::default();
    for scan in 0..30 {
        assert_eq!(findings.scan_interval().is_some(), scan > FEWEST_SCANS as i32);
        let time = 1000.0 + f64::from(scan) * 8.3 + f64::from(scan / 20) * 900.0;
        [time, time, time - 8.3].into_iter().for_each(|time| findings.note_scan(time));
    }
    assert_eq!(findings.scan_interval(), Some(8));
}
